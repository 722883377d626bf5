import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui";

function Reading({ name, children, onClose }: Props & { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // A click anywhere closes it, the button's included.
  return (
    <dialog
      class="reading"
      ref={dialog}
      aria-label={name}
      onClose={onClose}
      onClick={() => dialog.current?.close()}
    >
      {children}
      <button type="button" class="button">
        Close
      </button>
    </dialog>
  );
}

interface Props {
  name: string;
  children: ComponentChildren;
}

/** It lies over a card or a location, and shows its children large when it is pressed. */
export function Reader({ name, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button class="reader" label={`Read ${name}`} onClick={() => setOpen(true)}>
        {null}
      </Button>
      {isOpen && (
        <Reading name={name} onClose={() => setOpen(false)}>
          {children}
        </Reading>
      )}
    </>
  );
}
