import type { Database } from './database.ts';
import { addRecords, type PackedRecord } from './records.ts';
import { dropSave, labelOf, SAVE_STORES, statusOf, type Claim, type ClaimStatus } from './saves.ts';

/** Files the result under the save's owner and removes the save, both or neither. */
export async function finishSave(
  db: Database,
  claim: Claim,
  { part, summary }: PackedRecord,
): Promise<ClaimStatus> {
  const status = await db.transact(SAVE_STORES, async (transaction) => {
    const found = await statusOf(transaction, claim);
    if (found !== 'held') return found;
    const { playerId } = await labelOf(transaction, claim);
    await addRecords(transaction, [{ part, summary: { ...summary, playerId } }]);
    await dropSave(transaction, claim.id);
    return found;
  });
  db.askToKeep();
  db.noteChange();
  return status;
}
