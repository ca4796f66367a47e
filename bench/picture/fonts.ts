import { GlobalFonts } from '@napi-rs/canvas';

/** The installed families that have ordinary digits. */
export const FONTS = GlobalFonts.families
  .map(({ family }) => family)
  .filter((family) => !/emoji|math|symbol|dingbat/i.test(family))
  .sort();
