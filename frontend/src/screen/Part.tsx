import { Pages } from "@/routing";
import { routes } from "./routes";

/** Pages that fill a screen and need no account, such as a stream's overlay. The background is theirs to paint. */
export default function ScreenPart() {
  return <Pages base="/screen" routes={routes} />;
}
