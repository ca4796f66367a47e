/** Whether `surefoot host` served this page. It says so in the page, which spares a request. */
export function isClubPage(): boolean {
  return document.querySelector('meta[name="surefoot-club"]') !== null;
}
