/** Takes what public/share-target.js has kept. Text comes as a file with no name. */
export async function takeShared(): Promise<File[]> {
  if (!('caches' in window)) return [];
  const inbox = new URL('shared', location.href).href;
  const form = await (await caches.match(inbox, { cacheName: inbox }))?.formData();
  await caches.delete(inbox);
  const parts = [...(form?.values() ?? [])];
  const files = parts.filter((part): part is File => part instanceof File && part.size > 0);
  const text = parts.filter((part) => typeof part === 'string').join('\n');
  return files.length > 0 || text.trim() === '' ? files : [new File([text], '')];
}
