/** Made by scripts/catalogue-plugin.js, from the folders in src/messages. */
declare module 'virtual:languages' {
  type Load = () => Promise<{ default: import('../../messages/translator.ts').Catalogue }>;

  /** By code. `first` has the words that a game needs, and `later` all the others. */
  export const LANGUAGES: Record<string, { first: Load; later: Load }>;
}
