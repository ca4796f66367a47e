import { GRADES, type Grade } from '../../core/grade.ts';
import type { Option } from '../ui/fields.tsx';

export const GRADE_NAMES: Record<Grade, string> = {
  basic: 'Basic',
  pairs: 'Pairs',
  chains: 'Chains',
  counting: 'Counting',
};

const NEEDS: Record<Grade, string> = {
  basic: 'one number at a time',
  pairs: 'two numbers together',
  chains: 'three or more together',
  counting: 'the count of mines left',
};

export const GRADE_OPTIONS: readonly Option<Grade | 'any'>[] = [
  { value: 'any', label: 'Any grade' },
  ...GRADES.map((grade) => ({ value: grade, label: `${GRADE_NAMES[grade]}: ${NEEDS[grade]}` })),
];
