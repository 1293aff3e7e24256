import "./screen.css";
import { StageView } from "@/stage/StageView";
import { useScreen } from "@/stage/screen";

/** Over a live stream, trouble shows nothing at all. */
export default function OverlayPage({ secret }: { secret: string }) {
  const screen = useScreen(secret).data?.stageScreenUpdated;
  return (
    <main id="main" class="screen transparent-page">
      {screen && <StageView screen={screen} isAudible />}
    </main>
  );
}
