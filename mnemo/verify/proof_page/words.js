// Translate a phrase, a field or a value. `CATALOGUES` has the proof sections of `mnemo/i18n`.

const PLURAL_CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

const own = (object, key) => (Object.hasOwn(object ?? {}, key) ? object[key] : undefined);
const language = () => (own(CATALOGUES, document.documentElement.lang) ? document.documentElement.lang : "en");
const locale = () => CATALOGUES[language()].locale;

// Each of these gives undefined for a key that the catalogue lacks.
const phrase = (key) => own(CATALOGUES[language()].phrases, key);
const valueName = (field, value) => own(CATALOGUES[language()].values, `${field} ${value}`);

const label = (field) => own(CATALOGUES[language()].fields, field) ?? field;

/** Fill in a phrase's `{name}` and `{count:row|rows}`, as `Phrasebook` does. */
const say = (key, values) =>
  phrase(key).replace(/\{(\w+)(?::([^}]+))?\}/g, (_, name, forms) =>
    forms ? `${values[name]} ${pluralForm(values[name], forms.split("|"))}` : values[name],
  );

function pluralForm(number, forms) {
  const rules = new Intl.PluralRules(language());
  const categories = PLURAL_CATEGORIES.filter((each) => rules.resolvedOptions().pluralCategories.includes(each));
  return forms[categories.indexOf(rules.select(number))] ?? forms.at(-1);
}
