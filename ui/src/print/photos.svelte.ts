import { api, type OpenPhoto, type Upload } from "../lib/api";
import { attempt } from "../lib/toasts.svelte";
import { session } from "../lib/session.svelte";

/** The photo that is being read or cropped, and whose it is to be. */
class Cropping {
  reading = $state(false);
  current = $state.raw<{ warband: string; fighter: string; name: string; photo: OpenPhoto }>();

  async open(warband: string, fighter: string, file: Upload): Promise<void> {
    this.reading = true;
    const photo = await attempt(api.open_photo(file));
    this.reading = false;
    if (photo) this.current = { warband, fighter, name: file.name, photo };
  }
}

export const cropping = new Cropping();

/** A key names one picture for ever, so each is asked for once. */
const addresses: Record<string, Promise<string | null> | undefined> = {};

export function portraitAddress(key: string): Promise<string | null> {
  return (addresses[`#${key}`] ??= api.portrait(key).catch(() => null));
}

/** What the cropper works on, at most. */
const WORKING_SIDE = 1800;

/** A camera's photo is too heavy for a club's Wi-Fi. One that the browser cannot read goes as it is. */
export async function shrunk(file: File): Promise<File> {
  const photo = session.isOwner ? undefined : await createImageBitmap(file).catch(() => undefined);
  if (!photo) return file;
  const scale = Math.min(1, WORKING_SIDE / Math.max(photo.width, photo.height));
  const [width, height] = [Math.ceil(photo.width * scale), Math.ceil(photo.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return file;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(photo, 0, 0, width, height);
  const jpeg = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", 0.88));
  return jpeg ? new File([jpeg], file.name) : file;
}
