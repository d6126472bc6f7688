import { KeyRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Empty } from '../ui/states.tsx';

interface Props {
  /** A token was sent, and refused. */
  refused: boolean;
  /** Without it the host supplies the token, so there is no form. */
  onToken: ((token: string) => void) | undefined;
}

export function TokenGate({ refused, onToken }: Props): ReactElement {
  const [token, setToken] = useState('');
  const refusal = refused && <p role="alert">That token is unknown or revoked.</p>;
  if (!onToken) {
    return (
      <Empty icon={KeyRound} title="This server needs a token">
        {refusal || <p role="alert">The app that shows this sent none, or one that is unknown or revoked.</p>}
      </Empty>
    );
  }
  return (
    <Empty icon={KeyRound} title="This server needs a token">
      <p>
        Whoever runs it can make you one with <code>throughline token create</code>.
      </p>
      <form
        className="tl-token"
        onSubmit={(event) => {
          event.preventDefault();
          onToken(token.trim());
        }}
      >
        <label className="tl-field">
          <input
            type="password"
            aria-label="Token"
            placeholder="Token"
            autoComplete="off"
            required
            pattern="\s*[!-~]+\s*"
            title="A token has no spaces or accented letters"
            value={token}
            onChange={(event) => setToken(event.target.value)}
          />
        </label>
        <button type="submit" className="tl-button" data-primary="">
          Continue
        </button>
      </form>
      {refusal}
    </Empty>
  );
}
