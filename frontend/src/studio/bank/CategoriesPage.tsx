import { Pencil, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { mutate, useAction, useMutation } from "@/api/mutate";
import { useQuery } from "@/api/useQuery";
import { site } from "@/boot";
import { t } from "@/i18n/bank";
import { common } from "@/i18n/common";
import { sitePath } from "@/routing";
import { Button, IconButton } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { Select, TextField } from "@/ui/Field";
import { FormDialog } from "@/ui/FormDialog";
import { Page } from "@/ui/Page";
import { Row, Rows } from "@/ui/Rows";
import { Loaded } from "@/ui/States";
import { Categories, CategoryCreate, CategoryDelete, CategoryRename } from "./operations";

type Category = { id: string; name: string };

function NameDialog({ category, onDone }: { category?: Category; onDone: () => void }) {
  const save = useAction((name: string) =>
    category
      ? mutate(CategoryRename, { input: { categoryId: category.id, name } })
      : mutate(CategoryCreate, { input: { site: site.slug, name } }),
  );
  return (
    <FormDialog
      title={category ? t.editCategory(category.name) : t.newCategory}
      action={save}
      onSubmit={async (value) => (await save.run(value("name"))).ok && onDone()}
      onClose={onDone}
    >
      <TextField label={t.name} name="name" defaultValue={category?.name} maxLength={60} required />
    </FormDialog>
  );
}

function DeleteDialog({ category, all, onDone }: { category: Category; all: readonly Category[]; onDone: () => void }) {
  const [into, setInto] = useState("");
  const remove = useMutation(CategoryDelete);
  const others = all.filter(({ id }) => id !== category.id).map(({ id, name }) => ({ value: id, label: name }));
  return (
    <FormDialog
      title={t.deleteCategory(category.name)}
      verb={common.delete}
      danger
      action={remove}
      onClose={onDone}
      onSubmit={async () =>
        (await remove.run({ input: { categoryId: category.id, intoId: into || null } })).ok && onDone()
      }
    >
      <Select
        label={t.moveTo}
        name="intoId"
        value={into}
        options={[{ value: "", label: t.noCategory }, ...others]}
        onValue={setInto}
      />
    </FormDialog>
  );
}

export default function CategoriesPage() {
  const query = useQuery(Categories, { site: site.slug });
  const [open, setOpen] = useState<{ category?: Category; deletes?: boolean }>();
  const all = query.data?.site?.categories ?? [];
  function close() {
    setOpen(undefined);
    query.refetch();
  }
  const tools = (category: Category) => (
    <>
      <IconButton label={t.editCategory(category.name)} icon={Pencil} onClick={() => setOpen({ category })} />
      <IconButton
        label={t.deleteCategory(category.name)}
        icon={Trash2}
        onClick={() => setOpen({ category, deletes: true })}
      />
    </>
  );
  return (
    <Page
      title={t.categories}
      back={{ href: sitePath("/studio/bank"), label: t.title }}
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setOpen({})}>
          {t.newCategory}
        </Button>
      }
    >
      <Loaded query={query}>
        {() =>
          all.length > 0 && (
            <Card>
              <Rows>
                {all.map((one) => (
                  <Row key={one.id} action={tools(one)}>
                    <b>
                      <bdi>{one.name}</bdi>
                    </b>
                    <p class="soft small">{t.counts(one.questionCount, one.poolCount)}</p>
                  </Row>
                ))}
              </Rows>
            </Card>
          )
        }
      </Loaded>
      {open &&
        (open.category && open.deletes ? (
          <DeleteDialog category={open.category} all={all} onDone={close} />
        ) : (
          <NameDialog category={open.category} onDone={close} />
        ))}
    </Page>
  );
}
