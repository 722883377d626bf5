import { useRef } from "preact/hooks";
import { useAttempt } from "../answer";
import { Chooser } from "../files";
import { Problem } from "../ui";
import type { Path } from "../wire";
import { Remover, TextInput } from "./form";
import { FaultAt, useWorkshop } from "./workshop";

/** In pixels. Some sixty such pictures fit in a set. */
const longestSide = 256;

async function shrunk(file: File): Promise<string> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`The file ${file.name} is no picture that this browser reads.`);
  });
  const scale = Math.min(longestSide / Math.max(image.width, image.height), 1);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(scale * image.width), Math.ceil(scale * image.height)];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/webp", 0.6);
}

export function PictureField({ path, value = "" }: { path: Path; value?: string }) {
  const shop = useWorkshop();
  // The set may have changed while the picture was read.
  const latest = useRef(shop);
  latest.current = shop;
  const { attempt, problem } = useAttempt();
  const choose = (file: File) =>
    attempt(() => shrunk(file).then((picture) => latest.current.put(path, picture)))();
  return (
    <div class="row">
      {value.startsWith("data:") && <Remover label="the picture" path={path} />}
      <span>picture</span>
      {!value.startsWith("data:") && (
        <TextInput label="An emoji" path={path} value={value} isOptional />
      )}
      <Chooser label="Choose an image" isForOne onChoose={([file]) => file && choose(file)} />
      <FaultAt path={path} />
      <Problem message={problem} />
    </div>
  );
}
