// Completion scripts, made from the commands' own flags.
import type { Command } from "commander";
import { LANGUAGES } from "../../runtimes/index.ts";

export const SHELLS = ["bash", "zsh", "fish"] as const;

const flagsOf = ({ options }: Command): string => [...options.map(({ long }) => long), "--help"].join(" ");

const LANGUAGE_WORDS = [...LANGUAGES, "all"].join(" ");

/** bash and zsh share the syntax of `case`. */
function flagsByCommand(program: Command, word: string): string {
  const cases = [
    ...program.commands.map((command) => `${command.name()}) flags="${flagsOf(command)}" ;;`),
    `*) flags="${flagsOf(program)}" ;;`,
  ];
  return `case "${word}" in\n${cases.map((line) => `    ${line}\n`).join("")}  esac`;
}

const namesOf = ({ commands }: Command): string => commands.map((command) => command.name()).join(" ");

const bash = (program: Command): string => `_codegen() {
  local word="\${COMP_WORDS[COMP_CWORD]}" before="\${COMP_WORDS[COMP_CWORD-1]}" flags
  ${flagsByCommand(program, "${COMP_WORDS[1]}")}
  if [[ $before == --lang ]]; then
    COMPREPLY=($(compgen -P "\${word%"\${word##*,}"}" -W "${LANGUAGE_WORDS}" -- "\${word##*,}"))
  elif [[ $before == completion ]]; then
    COMPREPLY=($(compgen -W "${SHELLS.join(" ")}" -- "$word"))
  elif [[ $word == -* ]]; then
    COMPREPLY=($(compgen -W "$flags" -- "$word"))
  elif ((COMP_CWORD == 1)); then
    COMPREPLY=($(compgen -W "${namesOf(program)}" -- "$word"))
  fi
}
complete -o default -o plusdirs -F _codegen codegen
`;

const zsh = (program: Command): string => `_codegen() {
  local flags
  ${flagsByCommand(program, "$words[2]")}
  if [[ $words[CURRENT-1] == --lang ]]; then
    compset -P '*,'
    compadd -- ${LANGUAGE_WORDS}
  elif [[ $words[CURRENT-1] == completion ]]; then
    compadd -- ${SHELLS.join(" ")}
  elif [[ $PREFIX == -* ]]; then
    compadd -- $=flags
  else
    ((CURRENT == 2)) && compadd -- ${namesOf(program)}
    _files
  fi
}
compdef _codegen codegen
`;

function fish(program: Command): string {
  const quoted = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
  const flags = (command: Command, condition: string): string[] =>
    command.options.map(({ long = "", required, description }) => {
      const value = long === "--lang" ? ` -x -a '${LANGUAGE_WORDS}'` : required ? " -r" : "";
      return `complete -c codegen -n '${condition}' -l ${long.slice(2)}${value} -d ${quoted(description)}\n`;
    });
  return [
    ...flags(program, `not __fish_seen_subcommand_from ${namesOf(program)}`),
    ...program.commands.flatMap((command) => [
      `complete -c codegen -n __fish_is_first_arg -a ${command.name()} -d ${quoted(command.description())}\n`,
      ...flags(command, `__fish_seen_subcommand_from ${command.name()}`),
    ]),
    `complete -c codegen -n '__fish_seen_subcommand_from completion' -x -a '${SHELLS.join(" ")}'\n`,
  ].join("");
}

export const completionScript = (program: Command, shell: (typeof SHELLS)[number]): string =>
  ({ bash, zsh, fish })[shell](program);
