import { Flag } from "lucide-preact";
import { useState } from "preact/hooks";
import { common } from "@/i18n/common";
import { t } from "@/i18n/reportButton";
import { Button } from "@/ui/Button";
import { toast } from "@/ui/Toast";

/** For any question that a daily set has used. The dialog is fetched on the first click. */
export function ReportButton({ questionId }: { questionId: string }) {
  const [dialog, setDialog] = useState<typeof import("./ReportDialog")>();
  const [reportedId, setReportedId] = useState<string>();
  const open = () => import("./ReportDialog").then(setDialog, () => toast(common.offline, { tone: "bad" }));
  return (
    <>
      <Button size="small" variant="ghost" icon={Flag} onClick={open}>
        {reportedId === questionId ? t.reported : t.report}
      </Button>
      {dialog && (
        <dialog.ReportDialog
          questionId={questionId}
          onSent={() => setReportedId(questionId)}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  );
}
