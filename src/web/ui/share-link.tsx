import type { ComponentChildren, VNode } from "preact";
import { Copy } from "./copy.tsx";
import { QrCode } from "./qr-code.tsx";

export const isThisComputer = (url: string): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);

const PhoneWarning = ({ url }: { url: string }): VNode | false =>
  isThisComputer(url) && (
    <p class="notice warn">
      Phones can't open this link yet, because Tallyhouse is open only to the computer that it runs on. Stop it there,
      and start it again with <code>npm start -- --lan</code> or <code>tallyhouse serve --lan</code>. Phones on the same
      Wi-Fi can then connect, with a link that you get from this page afterwards.
    </p>
  );

/** A link to pass on, with its QR code. `children` say what it is for. */
export const ShareLink = ({
  url,
  label,
  children,
}: {
  url: string;
  label: string;
  children: ComponentChildren;
}): VNode => (
  <div class="notice invitation" role="status">
    <QrCode text={url} label={`QR code of ${label}`} />
    <div>
      {children}
      <p>
        <code>{url}</code> <Copy text={url} />
      </p>
      <PhoneWarning url={url} />
    </div>
  </div>
);
