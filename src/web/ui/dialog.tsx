import { type ComponentChildren, render } from "preact";
import { Cancelled } from "./server/errors.ts";

/**
 * Resolves with the index of the choice, or throws `Cancelled` on a no. Escape is a no, and so is leaving the page. The focus lands on the
 * title, so an Enter that was meant for the page answers nothing.
 */
export async function chooseInDialog(
  title: string,
  content: ComponentChildren,
  choices: string[],
  no: string,
): Promise<number> {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.ariaLabel = title;
  const refuse = (): void => dialog.close();
  render(
    <>
      <h2 tabIndex={-1} autofocus>
        {title}
      </h2>
      <div>{content}</div>
      <p class="row">
        {choices.map((label, index) => (
          <button
            key={label}
            type="button"
            class={index === 0 ? "primary" : undefined}
            onClick={() => dialog.close(String(index))}
          >
            {label}
          </button>
        ))}
        <button type="button" onClick={refuse}>
          {no}
        </button>
      </p>
    </>,
    dialog,
  );
  dialog.showModal();
  addEventListener("popstate", refuse);
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  removeEventListener("popstate", refuse);
  render(null, dialog);
  dialog.remove();
  if (!dialog.returnValue) throw new Cancelled();
  return Number(dialog.returnValue);
}

/** Like `ask`, for a question with a table in it. */
export async function askInDialog(title: string, content: ComponentChildren, yes: string, no: string): Promise<void> {
  await chooseInDialog(title, content, [yes], no);
}
