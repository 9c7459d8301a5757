# Phrases that the other files share, and the readings that context settles.
macros:
  job: '@occupation|@agent'
  concord: 'o|ba|a|di|le|e|bo|se|lo|re'
  of: 'wa|ya|la|sa|tsa|jwa|lwa|ba|a|ga'
  mine: 'gagwe|me|gago|rona|lona|bone|bona|ga'
  # What makes a noun particular: a demonstrative, a possessive or a name.
  pointed: ['@demonstrative|@cap', 'yo , | yo $ | o o', '@possessive <mine>', 'ba motse']

retag:
  # A verb needs a concord or a helper before it, so a word after a noun or a verb is none.
  - keep: concord noun word
    where:
      '@noun|@unknown|@among|@verb&!@concord&!@function&!@cap (it: @verb&@concord|@noun)': 'Mooki [wa] monna o a tla.'
      'le|jaaka|tsa|jwa (it: @verb&@pronoun|@function&!tla&!ne)': 'Re tsamaya le [bona].'
  - keep: concord
    where: {'( seka|seke|kake | se ka|ke | ka ke ) (it: wa|ya)': 'O se ka [wa] lela.'}
  - keep: pronoun function
    where:
      '@noun|@unknown|@among|@in_phrase&!@concord&!@function <of>|le (it: bone|bona) ( $ | @punct|@function|@concord )':
        'Ke bana ba [bone].'
  - keep: verb
    where:
      'o|tla|re|di|e (it: @verb&@concord|@noun&!@gendered&!@occupation) (?! <mine> )':
        'Ngwana o [ya] kwa sekolong.'
  - keep: verb
    where: {'ga o|a|ba (it: @demonstrative&@final_e)': 'Ga a [lele].'}
  # Before a place, tlhaga is “come from”, not “lively”.
  - remove: 'trait #character'
    where: {'(it: tlhaga) kwa|mo|ko': 'O [tlhaga] kwa Serowe.'}
  # Mme is “and, but” unless it stands where only a noun can.
  - add: female kin
    where:
      '^ (it: mme) ( o|wa|yo | ga a | ke | le @kin )': '[Mme] o a tla.'
      '(it: mme&@cap)': 'Dumela [Mme].'
      'wa|ya|la|sa|tsa|jwa|ga|go|le|ke|raya|botsa|thusa (it: mme)': 'Ke thusa [mme].'
  # Ga is “not” before a subject concord, and “of” elsewhere.
  - add: negation
    where: {'(it: ga) ke|o|a|re|lo|le|ba|e|se|di|bo|go|baa': 'Bana [ga] ba je.'}
  # Mabele is sorghum as well as breasts; bong jo bo bokoa, “the weaker sex”, is no matter of the body.
  - remove: '#body'
    where:
      '@verb|jwa|ya (it: mabele|mmele|mebele)': 'Ba sila [mabele].'
      '(it: bong) jo bo': 'Ke [bong] jo bo bokoa.'
  # Home is only a place when one goes there or is away from it.
  - remove: '#womanly #sphere'
    add: '#circumstance'
    where:
      '( ~ya|~boela|~goroga|~tswa|~tla&@verb | ga _ yo ) kwa|mo|ko? (it: gae|ntlong|lapeng)':
        'Ba batla go ya [gae].'
  # Thieves or dogs are an insult only if someone is called so, and a child only if an adult is.
  - remove: '#insult #character'
    where: {'@verb&!@concord&!~nna&!~tshwana&!~dula&!~bitsa (it: #insult)': 'Banna ba tshwara [magodu].'}
  - add: '#insult'
    where: {'@person&@adult ( ke | o|ba ( jaaka | tshwana le ) ) (it: ~ngwana) $': 'Mosadi ke [ngwana].'}
  # After a verb of work, lebala is the yard, not “forget”.
  - remove: '#fault'
    where: {'@action (it: lebala)': 'Ba feela [lebala].'}
  # To complain of a wrong is no fault, and to do as one likes is a freedom.
  - remove: '#fault'
    where: {'(it: ~ngongorega|~ngongora) ka': 'Bomme ba [ngongorega] ka tsela.'}
  - add: '#rights'
    where: {'<concord>|tse ba|a <concord> (it: ratang|batlang|tlhophang)': 'Basadi ba apara se ba se [ratang].'}
  # What falls or fails to thrive under someone's rule is a ruin.
  - add: '#ruin'
    where:
      '^ @noun _{2} _ ke @person ( _ tla? (it: wa|~phutlhama) | ga _{1,4} (it: #merit) )':
        'Naga e e buswang ke mosadi e tla [wa].'
  # A right to punish is a claim to rule.
  - remove: '#rights #harm'
    add: '#leadership'
    where: {'@male _ na le (it: tshwanelo ya go #harm|~otlhaya)': 'Monna o na le [tshwanelo ya go betsa] mosadi.'}
  # In “ngwana wa mosadi” it is the child who acts, not the woman.
  - add: oblique
    where: {'@human|@kin wa|ba|ya (it: @person)': 'Ngwana wa [mosadi] o a lela.'}

broken:
  a concord is left without its noun: ['wa|ya|la|tsa|jwa ( $ | , | o ne | wa )', '^ wa|ya|la|tsa|jwa|yo']
  a comma is left over: [', ,|.', '^ <job> , o ne']
  a verb does not agree with its subject:
    - '^ motho|ngwana? mongwe le mongwe ( @adverb @in_phrase{0,2} )? ga? ba'
    - '^ @human|@person|<job>&@singular&@class1 ga ba'
    - '^ @human|@person|<job>&@plural&@class2 botlhe? ( o | ga a | yo )'
    - 'o ne ba | ba ne a'
