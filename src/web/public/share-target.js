// Part of the service worker. A static host cannot take what another app shares, so this keeps it
// and opens the page, where app/shared.ts picks it up.

const INBOX = new URL('shared', self.location.href).href;

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'POST' && request.url === INBOX) event.respondWith(receive(request));
});

/** @param {Request} request */
async function receive(request) {
  try {
    const form = await request.formData();
    await (await caches.open(INBOX)).put(INBOX, new Response(form));
  } catch {
    // The page finds nothing, and says so.
  }
  return Response.redirect(new URL('./#shared', INBOX).href, 303);
}
