/** What every package's metadata holds. A target's own section may override each. */
export interface Release {
  /** The package's own version. */
  readonly version: string;
  /** An SPDX expression, or the name of another licence. Empty when none is set. */
  readonly license: string;
  /** Empty when none is set. */
  readonly repository: string;
}

/** What a language's settings know beyond its section of the config. */
export interface Publication {
  /** The user chose the package's name. A default one is in a registry someone else's, or free for anyone to take. */
  readonly isNamed: boolean;
}

/** A setting that a package's registry would refuse. */
export interface Refusal {
  /** The setting's value, by which its place in the config file is found. */
  readonly value: string;
  readonly message: string;
}

/** PyPI and Maven take a repository's web address, and none of git's own forms. */
export const webAddress = (repository: string): string =>
  repository.replace(/^git\+/, "").replace(/^(?:ssh:\/\/)?[\w.-]+@([\w.-]+)(?::\d+\/|[:/])/, "https://$1/");

export const releaseOf = ({ version, license, repository }: Release): Release => ({ version, license, repository });
