// The parts of the catalogue that the command and the library carry.

import bots from './en/bots.json' with { type: 'json' };
import command from './en/command.json' with { type: 'json' };
import common from './en/common.json' with { type: 'json' };
import errors from './en/errors.json' with { type: 'json' };
import findings from './en/findings.json' with { type: 'json' };
import formats from './en/formats.json' with { type: 'json' };
import guesses from './en/guesses.json' with { type: 'json' };
import host from './en/host.json' with { type: 'json' };
import library from './en/library.json' with { type: 'json' };
import metrics from './en/metrics.json' with { type: 'json' };
import patterns from './en/patterns.json' with { type: 'json' };
import picture from './en/picture.json' with { type: 'json' };
import proofs from './en/proofs.json' with { type: 'json' };
import refusals from './en/refusals.json' with { type: 'json' };
import shown from './en/shown.json' with { type: 'json' };
import solver from './en/solver.json' with { type: 'json' };
import story from './en/story.json' with { type: 'json' };
import verdicts from './en/verdicts.json' with { type: 'json' };

export const OUTSIDE_THE_PAGE = {
  ...bots,
  ...command,
  ...common,
  ...errors,
  ...findings,
  ...formats,
  ...guesses,
  ...host,
  ...library,
  ...metrics,
  ...patterns,
  ...picture,
  ...proofs,
  ...refusals,
  ...shown,
  ...solver,
  ...story,
  ...verdicts,
};
