import "./screen.css";
import { StageView } from "@/stage/StageView";
import { useScreen } from "@/stage/screen";
import { FullScreenButton } from "@/ui/FullScreenButton";
import { Reconnecting } from "@/ui/Reconnecting";
import { Loaded } from "@/ui/States";
import { MuteButton } from "@/ui/sounds";

export default function StagePage({ secret }: { secret: string }) {
  return (
    <main id="main" class="screen sky">
      <Loaded query={useScreen(secret)}>{(data) => <StageView screen={data.stageScreenUpdated} isAudible />}</Loaded>
      <div class="screen-tools row">
        <Reconnecting />
        <MuteButton />
        <FullScreenButton />
      </div>
    </main>
  );
}
