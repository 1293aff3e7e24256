import type { Paging } from "@/api/useConnection";
import { common } from "@/i18n/common";
import { Button } from "./Button";
import { Notice } from "./Notice";

/** Goes under a list from `useConnection`. */
export function LoadMore({ list }: { list: Paging }) {
  if (!list.hasMore) return null;
  return (
    <div class="stack tight">
      {list.moreError && <Notice tone="bad">{list.moreError.message}</Notice>}
      <Button busy={list.loadingMore} onClick={list.loadMore}>
        {common.loadMore}
      </Button>
    </div>
  );
}
