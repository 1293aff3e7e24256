import { common } from "@/i18n/common";
import { toast } from "./Toast";

/** Copies, and says whether it worked: a page served without HTTPS has no clipboard. */
export async function copyText(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    toast(common.copied);
    return true;
  } catch {
    toast(common.notCopied, { tone: "bad" });
    return false;
  }
}
