import { computed } from '@preact/signals';
import { session } from '../play/current.ts';

/** Changes with what the numbers say, and so not with a flag or a pause. */
export const evidence = computed(() => {
  const { record, opened, over } = session.value.game;
  return `${record.header.id} ${opened} ${over}`;
});
