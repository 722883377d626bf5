import { call } from "../api";

/** A record, with the name tables that were dropped along with it. */
export interface Upload {
  name: string;
  record: Blob;
  beside: File[];
}

export const pasted = (text: string): Upload => ({ name: "", record: new Blob([text]), beside: [] });

export function uploadOf(files: File[]): Upload {
  const beside = files.filter((file) => /\.(jou|trn)$/i.test(file.name));
  const [record, ...more] = files.filter((file) => !beside.includes(file));
  if (!record || more.length > 0) throw new Error("Choose one file of games. WTHOR's .JOU and .TRN files may come with it.");
  if (record.size > 32 * 2 ** 20) throw new Error("A file may take at most 32 MiB here; ludex judge reads larger ones.");
  return { name: record.name, record, beside };
}

export function send<T>(route: string, upload: Upload, query: Record<string, string | number>): Promise<T> {
  const parameters = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  for (const file of upload.beside) parameters.append("beside", `${file.name}:${file.size}`);
  return call<T>("POST", `${route}?${parameters}`, new Blob([...upload.beside, upload.record]));
}
