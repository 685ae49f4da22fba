// Looks an answer up among the rows that Python worked out, as practice/exercises/_judging.py does.
// Python can also follow any earlier value through. Where that could matter, the verdict waits.

const WAITING = {
  astray: "This cannot be judged yet, since it builds on an earlier answer. Put that one right first.",
  rounded: "This cannot be judged yet, since it turns on how an earlier answer was rounded. Work from more digits.",
  percent: "Was the % sign meant? It divides the number by 100.",
};

function matches(row, { label, numbers }, slack = 1) {
  return row.label === label && numbers.every((number, i) => Math.abs(number - row.numbers[i]) < slack * row.tolerances[i]);
}

function storedMatch(rows, matched, value) {
  const applies = (row) => Object.entries(row.after).every(([name, at]) => at === 0 || at === matched[name]);
  const hits = rows.filter((row) => applies(row) && matches(row, value));
  const follows = (row) => Object.keys(row.after).length > 0 && row.mistake === null;
  return hits.find((row) => row === rows[0] || follows(row)) ?? hits[0];
}

function isCutFrom(part, given, key) {
  if (!given || !key) return false;
  const [digits, power] = Math.abs(given).toExponential(11).split("e"), size = Number(power);
  const asked = part.digits ? part.digits - 1 - Number(key.toExponential(9).split("e")[1]) : part.decimals ?? 0;
  for (let kept = digits.replace(/\.|0+$/g, "").length - 1 - size; kept < (part.exact ? 12 : asked); kept++) {
    const shortfall = (key - given) * Math.sign(key) / 10 ** -kept;
    const enough = kept + size > 0 || (!part.exact && kept + 1 === asked);
    if (enough && (kept > 0 || !part.exact) && shortfall >= -0.500001 && shortfall < 0.999999) return true;
  }
  return false;
}

const hasDigits = (part) => ["number", "distribution"].includes(part.kind);

function isShortened(part, key, { label, numbers }) {
  const agrees = (number, i) => Math.abs(number - key.numbers[i]) < key.tolerances[i] || isCutFrom(part, number, key.numbers[i]);
  return hasDigits(part) && label === key.label && numbers.every(agrees);
}

function judgeChoice(part, { rows, reasons }, chosen, strings, sentences) {
  const right = rows[0].label;
  const explain = (letter) => (part.multiple ? `(${letter}) ` : "") + strings[reasons[letter]];
  if (chosen === right) {
    const letters = part.multiple ? Object.keys(reasons) : [right];
    return { status: "right", markup: [sentences.right, ...letters.map(explain)].join(" ") };
  }
  const mistaken = [...chosen].find((letter) => !right.includes(letter));
  if (mistaken) return { status: "mistake", markup: explain(mistaken) };
  return { status: "wrong", markup: sentences.incomplete };
}

/** One verdict a part. A response that already has a status could not be read, and is passed on. */
export function judge({ parts, strings }, draw, responses, { sentences, near, astray: astrayStatuses }) {
  const verdicts = {}, matched = {}, isStored = {};
  const said = (status, sentence = status) => ({ status, markup: sentences[sentence] });
  const waiting = (cause) => ({ status: "waiting", text: WAITING[cause] });

  function judgeValue(part, { rows, reach, short }, value) {
    const row = storedMatch(rows, matched, value), [key] = rows;
    matched[part.name] = rows.indexOf(row);
    isStored[part.name] = row?.numbers.every((number, i) => Math.abs(number - value.numbers[i]) <= 1e-12 * Math.abs(number));
    const earlier = part.earlier.filter((name) => !responses[name].status);
    const astray = earlier.some((name) => [...astrayStatuses, "waiting"].includes(verdicts[name].status));
    if (row?.mistake === null) return said(astray && Object.keys(row.after).length > 0 ? "followed" : "right");
    if (!earlier.every((name) => isStored[name])) {
      if (astray) return waiting("astray");
      const within = ([low, high], i) => value.numbers[i] >= low && value.numbers[i] <= high;
      if (!row && (!reach || reach.every(within)) && !isShortened(part, key, value)) return waiting("rounded");
    }
    if (isShortened(part, key, value) && (!row || String(value.numbers) === String(short))) {
      return { status: "imprecise", markup: sentences.imprecise + (row ? ` ${sentences["or slip"]} ${strings[row.mistake]}` : "") };
    }
    if (row) return { status: "mistake", markup: strings[row.mistake] };
    if (value.label !== key.label) return said("wrong", "family");
    if (value.bare && matches(key, { ...value, numbers: value.bare })) return waiting("percent");
    return said("wrong", hasDigits(part) && matches(key, value, near) ? "near" : "wrong");
  }

  for (const part of parts) {
    const response = responses[part.name], key = draw.keys[part.name];
    if (response.status) verdicts[part.name] = response;
    else if (part.kind === "choice") verdicts[part.name] = judgeChoice(part, key, response.label, strings, sentences);
    else verdicts[part.name] = judgeValue(part, key, response);
  }
  return verdicts;
}
