import { type ComponentChildren, createContext } from "preact";
import { useContext, useId } from "preact/hooks";
import type { Fault } from "../core/answer";
import { t } from "../text";

/** The core's name for the field at fault. */
const Faulty = createContext<string | null>(null);

interface FieldProps {
  /** As the core names it. */
  name?: string;
  label: string;
  value: string;
  onChange: (value: string) => void;
  hint?: string;
  placeholder?: string;
  numeric?: boolean;
  lines?: number;
  required?: boolean;
  /** Why the form cannot be sent with this value. */
  problem?: string;
  /** Takes text that was pasted in, rather than the field, if it returns true. */
  onPaste?: (text: string) => boolean;
}

export function Field(props: FieldProps) {
  const { name, label, value, onChange, hint, placeholder, numeric, lines, required, problem, onPaste } = props;
  const id = useId();
  const faulty = useContext(Faulty);
  const shared = {
    // The browser's own words would be in its language, and not the page's.
    ref: (field: HTMLInputElement | HTMLTextAreaElement | null) =>
      field?.setCustomValidity(problem ?? (required && !value.trim() ? t().required : "")),
    id,
    value,
    placeholder,
    required,
    autocomplete: "off",
    autocapitalize: "off" as const,
    spellcheck: false,
    "aria-invalid": problem !== undefined || (name !== undefined && name === faulty),
    "aria-describedby": hint && `${id}-hint`,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
    onPaste: (event: ClipboardEvent) => {
      if (onPaste?.(event.clipboardData?.getData("text") ?? "")) event.preventDefault();
    },
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {lines ? <textarea rows={lines} {...shared} /> : <input inputMode={numeric ? "numeric" : "text"} {...shared} />}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  options: Partial<Record<T, string>>;
  onChange: (value: T) => void;
}

export function Select<T extends string>({ label, value, options, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {(Object.keys(options) as T[]).map((option) => (
          <option key={option} value={option}>
            {options[option]}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Segments<T extends string>({ label, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface FormProps {
  /** Given the value of the button that was pressed. */
  onSubmit: (choice: string) => unknown;
  fault?: Fault | null;
  class?: string;
  children: ComponentChildren;
}

export function Form(props: FormProps) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    props.onSubmit(event.submitter?.getAttribute("value") ?? "");
  };
  return (
    <form class={props.class ?? "stack"} onSubmit={submit}>
      <Faulty.Provider value={props.fault?.field ?? null}>{props.children}</Faulty.Provider>
    </form>
  );
}

export const Button = (props: { label: string; class?: string; primary?: boolean; onClick: () => unknown }) => (
  <button type="button" class={props.class ?? (props.primary ? "button primary" : "button")} onClick={props.onClick}>
    {props.label}
  </button>
);

export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => unknown }) {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
    if (file) onFile(file);
  };
  return (
    <label class="button">
      {label}
      <input type="file" class="unseen" onChange={take} />
    </label>
  );
}
