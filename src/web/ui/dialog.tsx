import { type ComponentChildren, render } from "preact";
import { Cancelled } from "./errors.ts";

/**
 * Like `ask`, for a question with a table in it. Escape is a no, and so is leaving the page. The focus lands on the
 * first table, so an Enter that was meant for the page answers nothing.
 */
export async function askInDialog(title: string, content: ComponentChildren, yes: string, no: string): Promise<void> {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.ariaLabel = title;
  const refuse = (): void => dialog.close();
  render(
    <>
      <h2>{title}</h2>
      <div>{content}</div>
      <p class="row">
        <button type="button" class="primary" onClick={() => dialog.close("yes")}>
          {yes}
        </button>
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
  if (dialog.returnValue !== "yes") throw new Cancelled();
}
