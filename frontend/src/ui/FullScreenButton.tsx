import { Maximize } from "lucide-preact";
import { t } from "@/i18n/fields";
import { IconButton } from "./Button";

export const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();

export const FullScreenButton = () => <IconButton label={t.fullScreen} icon={Maximize} onClick={toggleFullScreen} />;
