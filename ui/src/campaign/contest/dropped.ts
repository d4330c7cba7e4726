// The files of a drop, with those of the folders in it.

/** More than a campaign takes lists, so that the refusal is Rust's. */
const MOST_FILES = 401;

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, all] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (!batch.length || all.length > MOST_FILES) return all.toSorted((a, b) => a.name.localeCompare(b.name));
    all.push(...batch);
  }
}

async function gather(entry: FileSystemEntry, files: File[]): Promise<void> {
  if (entry.name.startsWith(".") || files.length >= MOST_FILES) return;
  if (entry.isFile)
    files.push(await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail)));
  else for (const inner of await entriesOf(entry as FileSystemDirectoryEntry)) await gather(inner, files);
}

export async function filesOf({ items }: DataTransfer): Promise<File[]> {
  // A drop's items are gone once its handler has returned.
  const dropped = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const files: File[] = [];
  for (const [entry, file] of dropped) {
    if (entry?.isDirectory) await gather(entry, files);
    else if (file) files.push(file);
  }
  return files;
}
