/** A folder within which ids are unique. */
export interface Feature {
  /** The folder's own name, which is also the epic. */
  name: string;
  folder: string;
}

const FEATURE_FOLDER = /(?:^|\/)(?:\.kiro\/specs\/([^/]+)|\.workitems\/([^/]+)|specs\/(\d{3,}-[^/]+))(?=\/)/;

/** The spec-kit, Kiro or aSDLC feature that a path lies in. */
export function featureOf(path: string): Feature | null {
  const match = FEATURE_FOLDER.exec(path);
  const name = match?.[1] ?? match?.[2] ?? match?.[3];
  return match && name ? { name, folder: path.slice(0, match.index + match[0].length) } : null;
}
