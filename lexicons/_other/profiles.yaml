# What scripts/build_language_profiles.py builds. See docs/language-identification.md.
#   size: the most n-grams kept        handicap: eighths of a nat added to each sentence
#   office: LibreOffice locales        udhr: translations of the Universal Declaration of Human Rights
#   name: what a warning calls a language that has no pack
#   story_weight: how many times the stories count        word_list: add the English word list
version: 1
# The families whose profiles are set against each other. That needs texts of about one size.
sharpen: [nguni]
ours:
  tn: {family: sotho, size: 17000, handicap: 0, office: [tn], udhr: [tsn]}
  zu: {family: nguni, size: 32000, handicap: 0, office: [zu], udhr: [zul]}
  # The declaration filed under nbl (South Ndebele) is written in the Ndebele of Zimbabwe.
  nd: {family: nguni, size: 24000, handicap: 6, udhr: [nbl]}
  nr: {family: nguni, size: 26000, handicap: 2, story_weight: 8, office: [nr]}
  xh: {family: nguni, size: 30000, handicap: 14, story_weight: 2, office: [xh], udhr: [xho]}
  en: {size: 17000, handicap: 0, word_list: true, office: [en], udhr: [eng]}
others:
  st: {name: Sesotho, family: sotho, size: 12000, handicap: 56, office: [st], udhr: [sot]}
  nso: {name: Sepedi, family: sotho, size: 12000, handicap: 56, office: [nso], udhr: [nso]}
  ss: {name: siSwati, family: nguni, size: 14000, handicap: 32, office: [ss], udhr: [ssw]}
  ts: {name: Xitsonga, size: 3000, handicap: 40, office: [ts], udhr: [tso_MZ, tso_ZW]}
  ve: {name: Tshivenda, size: 3000, handicap: 40, office: [ve], udhr: [ven, ven2]}
  sn: {name: Shona, size: 3000, handicap: 40, udhr: [sna]}
  sw: {name: Swahili, size: 3000, handicap: 40, udhr: [swh]}
  ny: {name: Chichewa, size: 2000, handicap: 40, udhr: [nya_chechewa, nya_chinyanja]}
  af: {name: Afrikaans, size: 4000, handicap: 32, office: [af], udhr: [afr]}
  fr: {name: French, size: 4000, handicap: 32, office: [fr], udhr: [fra]}
  pt: {name: Portuguese, size: 3000, handicap: 40, office: [pt], udhr: [por_PT, por_BR]}
  es: {name: Spanish, size: 2000, handicap: 40, office: [es], udhr: [spa]}
  de: {name: German, size: 3000, handicap: 40, office: [de], udhr: [deu_1996]}
  # Many languages pooled, to draw off those that have no profile of their own.
  mixed-africa: {size: 3000, handicap: 40, udhr: [kin, run, lug, bem, lin, umb, ndo, toi, yao, yor, ibo,
      hau_NG, som, gax, wol]}
  mixed-world: {size: 3000, handicap: 40, udhr: [ita, nld, swe, dan, fin, hun, pol, ces, tur, ron_2006, lat,
      ind, tgl, vie, cym]}
  # No text at all: every letter is as likely as any other. It wins on other scripts and on gibberish.
  noise: {size: 0, handicap: 16}
# Declarations in languages that no profile has seen. Only --measure reads them.
unseen: [loz, lun, ewe, plt, cat, est, hrv, eus, rus]
