import { t as account } from "@/i18n/account";
import { t } from "@/i18n/reminders";
import { sitePath } from "@/routing";
import { Page } from "@/ui/Page";
import { InstallCard } from "../install/InstallCard";
import { RemindersCard } from "./RemindersCard";

export default function RemindersPage() {
  return (
    <Page title={t.pageTitle} back={{ href: sitePath("/account"), label: account.title }}>
      <RemindersCard />
      <InstallCard />
    </Page>
  );
}
