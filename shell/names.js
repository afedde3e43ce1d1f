// Sorting and finding names. src/browser/names.rs is the other side of this.

{
  /** @type {Intl.Collator | undefined} */
  let collator;

  /** @type {Pipsheet["nameOrder"]} */
  pipsheet.nameOrder = (names) => {
    collator ??= new Intl.Collator(undefined, { numeric: true });
    const { compare } = collator;
    return Uint32Array.from(names.keys()).sort((one, other) => compare(names[one], names[other]) || one - other);
  };

  /** Letters that Unicode does not take apart into a plain one and an accent. @type {Record<string, string>} */
  const PLAIN = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", ς: "σ", "’": "'" };

  /** @type {Pipsheet["searchable"]} */
  pipsheet.searchable = (text) =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{Mn}/gu, "")
      .replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter);
}
