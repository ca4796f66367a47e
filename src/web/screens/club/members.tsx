import type { JSX } from 'preact';
import type { Member } from '../../../club/answers.ts';
import type { MessageId } from '../../../messages/message.ts';
import type { Club } from '../../data/club/club.ts';
import { say, translator } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { NameDialog } from '../../ui/name-dialog.tsx';
import { Say } from '../../ui/say.tsx';
import { Table } from '../../ui/table.tsx';
import { Answered, ClubPage } from './frame.tsx';
import { ShareLink } from './share-link.tsx';
import { useAct, useAnswer, useMembership } from './use-club.ts';
import { useConfirm, type AskFirst } from './use-confirm.tsx';

export function MembersPage({ club }: { club: Club }): JSX.Element {
  return (
    <ClubPage>
      <div class="club-halves">
        <div class="stack">
          <Invitation />
          <ThisDevice club={club} />
        </div>
        <Members />
      </div>
    </ClubPage>
  );
}

interface Tools {
  /** Changes the members or their invitation. */
  readonly change: (action: () => Promise<unknown>) => void;
  /** The same, for what cannot be undone. */
  readonly confirm: AskFirst;
  readonly addDevice: (member: Member) => void;
}

function useTools(): Tools {
  const { openDialog } = useUi();
  const membership = useMembership();
  const act = useAct();
  const confirm = useConfirm();
  const thenRefresh = (action: () => Promise<unknown>) => (): Promise<void> =>
    action().then(() => membership.noteChange('members'));

  async function addDevice({ id, name }: Member): Promise<void> {
    const { link, expiresAt } = await membership.call('deviceLink', { member: id });
    const time = translator().date(expiresAt, { timeStyle: 'short' });
    openDialog(
      <Dialog title={say('club.addDevice')}>
        <div class="stack">
          <p>
            <Say id="club.addDevice.text" values={{ name, time }} />
          </p>
          <ShareLink link={link} />
        </div>
      </Dialog>,
    );
  }

  return {
    change: (action) => act(thenRefresh(action)),
    confirm: (title, text, action) => confirm(title, text, thenRefresh(action)),
    addDevice: (member) => act(() => addDevice(member)),
  };
}

function Invitation(): JSX.Element {
  const { call, member } = useMembership();
  const { confirm } = useTools();
  const answer = useAnswer(() => call('invitation', {}), [], 'members');
  const change = (): void =>
    confirm('club.changeInvitation', say('club.changeInvitation.text'), () =>
      call('changeInvitation', {}),
    );
  return (
    <section class="card sheet stack" aria-label={say('club.invite')}>
      <h3>{say('club.invite')}</h3>
      <Answered from={answer}>
        {({ link, invitation }) => (
          <>
            <ShareLink link={link} />
            {member.value.isHost && invitation !== null && (
              <button type="button" class="link" onClick={change}>
                {say('club.changeInvitation')}
              </button>
            )}
          </>
        )}
      </Answered>
    </section>
  );
}

function ThisDevice({ club }: { club: Club }): JSX.Element {
  const membership = useMembership();
  const { confirm, addDevice } = useTools();
  const member = membership.member.value;
  const signOut = (): void =>
    confirm('club.signOut', say('club.signOut.text'), () => club.leaveDevice(membership));
  return (
    <section class="card sheet stack" aria-label={say('club.thisDevice')}>
      <div>
        <h3>{say('club.thisDevice')}</h3>
        <small>
          <Say id="club.playingAs" values={{ name: member.name }} />
        </small>
      </div>
      <div class="row">
        <button type="button" onClick={() => addDevice(member)}>
          {say('club.addDevice')}
        </button>
        <button type="button" onClick={signOut}>
          {say('club.signOut')}
        </button>
      </div>
    </section>
  );
}

function Members(): JSX.Element {
  const me = useMembership().member.value;
  const answer = useAnswer((call) => call('members', {}), [], 'members');
  const nameOf = ({ name, isHost }: Member): JSX.Element => (
    <>
      <bdi>{name}</bdi> {isHost && <span class="badge amber">{say('club.host')}</span>}
    </>
  );
  const toolsColumn = {
    id: 'tools',
    name: say('club.host'),
    place: 'action',
    numeric: true,
    cell: (member: Member) => <HostTools member={member} />,
  } as const;
  return (
    <section class="card sheet stack club-members" aria-label={say('club.members')}>
      <h3>{say('club.members')}</h3>
      <Answered from={answer}>
        {({ members }) => (
          <Table<Member>
            label={say('club.members')}
            rows={members}
            limit={50}
            isCurrent={({ id }) => id === me.id}
            columns={[
              { id: 'name', name: say('name.label'), cell: nameOf },
              ...(me.isHost ? [toolsColumn] : []),
            ]}
          />
        )}
      </Answered>
    </section>
  );
}

function HostTools({ member }: { member: Member }): JSX.Element {
  const { openDialog } = useUi();
  const { call, member: me } = useMembership();
  const { change, confirm, addDevice } = useTools();
  const { id, name } = member;
  const rename = (): void =>
    openDialog(
      <NameDialog
        title={say('club.rename')}
        action={say('club.rename')}
        initial={name}
        onName={(typed) => change(() => call('rename', { member: id, name: typed }))}
      />,
    );
  const remove = (): void =>
    confirm('club.remove', say('club.remove.text', { name }), () => call('remove', { member: id }));
  const label = (action: MessageId): string => say('club.actionOn', { action: say(action), name });
  return (
    <span class="host-tools">
      <IconButton icon="plus" label={label('club.addDevice')} onClick={() => addDevice(member)} />
      <IconButton icon="pencil" label={label('club.rename')} onClick={rename} />
      <IconButton
        icon="trash"
        label={label('club.remove')}
        disabled={id === me.value.id}
        onClick={remove}
      />
    </span>
  );
}
