import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { localDay } from '../platform/format.ts';

/** One timer set for midnight would miss a device's sleep, and a change of its time zone. */
const CHECK_MS = 1000;

/** The player's date, which turns at midnight. */
export function useToday(): string {
  const today = useSignal(localDay(Date.now()));
  useEffect(() => {
    const timer = setInterval(() => (today.value = localDay(Date.now())), CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return today.value;
}
