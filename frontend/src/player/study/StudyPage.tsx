import type { ComponentChildren } from "preact";
import { t } from "@/i18n/study";
import { sitePath } from "@/routing";
import { Page } from "@/ui/Page";
import { TabLinks } from "@/ui/TabLinks";

/** The frame that the study room, the archive and the saved questions share. */
export function StudyPage({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Page title={title}>
      <TabLinks
        label={t.sections}
        links={[
          { href: sitePath("/study"), label: t.week },
          { href: sitePath("/study/archive"), label: t.archive },
          { href: sitePath("/study/saved"), label: t.saved },
        ]}
      />
      {children}
    </Page>
  );
}
