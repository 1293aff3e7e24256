import { isolate } from "@/i18n";
import { keyStyles, roleNames, t } from "@/i18n/import";
import { Card } from "@/ui/Card";
import { Select } from "@/ui/Field";
import { type Choices, optionsOf, type Preview } from "./operations";

type Table = Preview["tables"][number];
type OnChoose = (change: Choices) => void;

const formats = (): Record<Preview["format"], string> => ({
  XLSX: "Excel (xlsx)",
  XLS: "Excel (xls)",
  ODS: "OpenDocument (ods)",
  CSV: "CSV",
  TSV: "TSV",
  KAHOOT: "Kahoot",
  BLOOKET: "Blooket",
  QUIZIZZ: "Quizizz",
  GIFT: "Moodle GIFT",
  AIKEN: "Moodle Aiken",
  MOODLE_XML: "Moodle XML",
  OPENTDB: "Open Trivia DB",
  OPENTRIVIAQA: "OpenTriviaQA",
  JSON: "JSON",
  LIST: t.numberedList,
});

export function KeyChoiceCard({ preview, onChoose }: { preview: Preview; onChoose: OnChoose }) {
  return (
    <Card title={t.whichKeys} class="import-doubt">
      <p role="status">{preview.obstacle}</p>
      <div class="grid">
        {preview.keyChoices.map(({ keys, example }) => (
          <button key={keys} type="button" class="import-key-choice" onClick={() => onChoose({ keys })}>
            <strong>
              <bdi>{example}</bdi>
            </strong>
            <span class="soft small">{keyStyles[keys]}</span>
          </button>
        ))}
      </div>
    </Card>
  );
}

interface ReadingProps {
  preview: Preview | null;
  choices: Choices;
  onChoose: OnChoose;
}

export function ReadingCard({ preview, choices, onChoose }: ReadingProps) {
  const automatic = (found: string | false | null | undefined) => ({
    value: "" as const,
    label: found ? t.found(found) : t.automatic,
  });
  return (
    <Card title={t.howRead}>
      <div class="grid">
        <Select
          label={t.format}
          value={choices.format ?? ""}
          options={[automatic(!choices.format && preview && formats()[preview.format]), ...optionsOf(formats())]}
          onValue={(format) => onChoose({ format: format || null, tables: null })}
        />
        {preview?.keys && (
          <Select
            label={t.keys}
            value={choices.keys ?? ""}
            options={[
              automatic(!choices.keys && !preview.obstacle && keyStyles[preview.keys]),
              ...optionsOf(keyStyles),
            ]}
            onValue={(keys) => onChoose({ keys: keys || null })}
          />
        )}
      </div>
      {preview?.tables.map((table) => (
        <fieldset key={table.number}>
          <legend class="import-legend">
            {preview.tables.length > 1 ? t.tableAt(isolate(table.where)) : t.columns}
          </legend>
          <Columns table={table} choices={choices} onChoose={onChoose} />
        </fieldset>
      ))}
    </Card>
  );
}

function Columns({ table: { number, columns }, choices, onChoose }: { table: Table } & Omit<ReadingProps, "preview">) {
  const others = choices.tables?.filter((table) => table.number !== number) ?? [];
  const roles = choices.tables?.find((table) => table.number === number)?.roles ?? columns.map(({ role }) => role);
  return (
    <div class="grid import-columns">
      {columns.map(
        ({ letter, header, sample }, place) =>
          (header || sample) && (
            <Select
              key={letter}
              class={roles[place] === "IGNORE" ? "import-ignored" : ""}
              label={header ? `${letter} · ${isolate(header)}` : t.column(letter)}
              hint={<bdi>{sample}</bdi>}
              value={roles[place] ?? "IGNORE"}
              options={optionsOf(roleNames)}
              onValue={(role) =>
                onChoose({
                  tables: [...others, { number, roles: roles.map((old, at) => (at === place ? role : old)) }],
                })
              }
            />
          ),
      )}
    </div>
  );
}
