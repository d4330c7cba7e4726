// What a phone remembers. Where storage is refused or full, it is remembered until the page closes.

const spare = new Map<string, string | null>();

export function stored(key: string): string | null {
  try {
    return spare.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function store(key: string, text: string | null): void {
  spare.delete(key);
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    spare.set(key, text);
  }
}

export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .sort();
  } catch {
    return [];
  }
}

/** `crypto.randomUUID` needs HTTPS, which a club's Wi-Fi does not have. */
export function randomName(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
}
