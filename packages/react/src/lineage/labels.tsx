import {
  Braces,
  ClipboardCheck,
  Code,
  DraftingCompass,
  File,
  FileText,
  Flag,
  FlaskConical,
  ListChecks,
  type LucideIcon,
  MessageSquare,
  Network,
  Settings2,
  Target,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from '../location/Link.tsx';
import { formatName } from '../ui/format.ts';
import { Highlight } from '../ui/Highlight.tsx';
import { type Artifact, type ArtifactType, BASES, type Basis, fullName, isWeak, naming } from './artifact.ts';

const ICONS: Record<ArtifactType, LucideIcon> = {
  REQUEST: MessageSquare,
  REQUIREMENT: Target,
  SPEC: FileText,
  DESIGN: DraftingCompass,
  PLAN: ListChecks,
  DIAGRAM: Network,
  CONTRACT: Braces,
  CODE: Code,
  TEST: FlaskConical,
  CONFIG: Settings2,
  REVIEW: ClipboardCheck,
  OTHER: File,
};

export function TypeIcon({ type }: { type: ArtifactType }): ReactElement {
  const Icon = ICONS[type] ?? File;
  return <Icon size={14} className="tl-type-icon" data-type={type} role="img" aria-label={formatName(type)} />;
}

export function TypeLabel({ type, goal }: { type: ArtifactType; goal?: boolean }): ReactElement {
  const Icon = goal ? Flag : (ICONS[type] ?? File);
  return (
    <span className="tl-type" data-type={type}>
      <Icon size={12} />
      {goal ? 'Goal' : formatName(type)}
    </span>
  );
}

/** An artifact on one line. */
export function ArtifactLabel({ artifact }: { artifact: Artifact }): ReactElement {
  const { key, name, place } = naming(artifact);
  return (
    <span className="tl-artifact" title={fullName(artifact)}>
      <TypeIcon type={artifact.type} />
      {key && (
        <b>
          <Highlight text={key} />{' '}
        </b>
      )}
      <span className="tl-artifact-name">
        <Highlight text={name} />{' '}
      </span>
      <span className="tl-artifact-place">
        <Highlight text={place} />
      </span>
    </span>
  );
}

export function ArtifactLink({ artifact }: { artifact: Artifact }): ReactElement {
  return (
    <Link to={{ view: 'lineage', artifact: artifact.id }} className="tl-quiet-link">
      <ArtifactLabel artifact={artifact} />
    </Link>
  );
}

export function BasisLabel({ basis }: { basis: Basis }): ReactElement {
  return (
    <span className="tl-basis" data-weak={isWeak(basis) || undefined} title={BASES[basis]}>
      {basis.toLowerCase()}
      {isWeak(basis) && ' · weak'}
    </span>
  );
}
