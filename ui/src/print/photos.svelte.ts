import { api, type OpenPhoto, type Upload } from "../lib/api";
import { attempt } from "../lib/toasts.svelte";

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
