/** Makes something when it is first asked for, and then gives the same one again. */
export function once<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => (made ??= make());
}
