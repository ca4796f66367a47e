/** Why nothing can be saved. */
export type StorageFault = 'full' | 'refused' | 'cleared' | 'newer';

export function storageFaultOf(error: unknown): StorageFault {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'refused';
}
