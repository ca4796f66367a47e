/** Made by scripts/catalogue-plugin.js, from the folders in src/messages. */
declare module 'virtual:languages' {
  interface Part {
    readonly words: import('../../messages/translator.ts').Catalogue;
  }

  /** By code, the words that a game needs. `later` fetches all the others. */
  export const LANGUAGES: Record<string, () => Promise<Part & { later: () => Promise<Part> }>>;

  /** The codes of all but the pseudo-language. */
  export const OFFERED: readonly string[];
}
