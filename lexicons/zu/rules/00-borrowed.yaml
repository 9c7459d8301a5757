macros:
  embedded:
  - ^ !<gender>&!<endorsing>&!@usually{0,10}? @that|@seeming&!@to_be ... <gender>
  - ^ @noun&!@anyone @usually _{1,3}? @that ... <gender>
  - '@notion&!@in_phrase&!@copula _? @that|~thi&!@main&!@to_be&!@infinitive ... <gender>'
  - ^ !<gender>{0,3}? ( <saying>&!@agreesme | kuthiwa ) ... <gender> ... ( @contrast|@although (?! @person|@anyone) | ; ... <verdict> )
  - ^ @kin _? ~thi&@main ... <gender> ... @contrast (?! @person|@anyone)
  - <saying>&@still _? @that ... <gender>
  - ^ @although _{0,2}? <saying>
  - <saying>&@passive|@past&!@present&!@subjunctive _? @that&!@to_be ... <gender>
  - ~dlula|~edlula|~phela ~isikhathi @contrast|@that
  - ~dlula|~edlula|~phela|sezadlula|sadlula|zadlula|sezaphela ~isikhathi lapho|zokuthi|sokuthi
  endorsing: '@vouches|@must|@mustnt|@deplores|@approves|@shame|@agreesme|@knows|@obviously|@anyone|@innate|@lets|@allowed|@suited|@degree'
  mark: ( @marker | @sexword&@plain | @person&@adult&@copula&@relative )
  of_title: ( @possessive&@agrees2|@agrees6&!@locative | @of ){0,2}
  rejected:
  - '@refutes'
  - ^ !<gender>&!@negation{0,4}? @denies&!@negative&!@in_phrase _{0,3}? @that|~thi ... <gender>
  - ^ !<gender>{0,3}? @stop|@never|@stops|@mustnt|@deplores|@misleads _{0,2}? <saying>&!@noun _{0,3}? @that|~thi ... <gender>
  - ^ !<gender>{0,3}? @stop|@never|@stops|@mustnt|@deplores|@misleads _{0,2}? ~thi&!@that|@infinitive _? <gender>
  - ^ <saying>&@dont|@command&@negative _{0,3}? @that ... <gender>
  - ^ @none&!@vouches !@denies&!<gender>{1,3}? @that&!@to_be ... <gender>
  - ^ ( @demonstrative? @notion&!@oblique _? | <saying>&@infinitive _{0,2}? )? ( @that&!@to_be | ~thi&@relative ) ... <gender> _ ... <verdict>
  - ^ !<gender>{0,3}? <saying>&!@agreesme ... <gender> ... @contrast|lokho|lokhu !<gender>{0,2}? <verdict>
  - '@demonstrative @notion <verdict>'
  - ^ ~iphutha|@misleads&@main _? ~thi&@relative
  - ~thi&@relative ... <gender> _ ... ~phazama|~iphutha&@main
  verdict:
  - '@misleads&@main|@relative|@maybe_main'
  - ~iphutha|~amanga|~ingozi|~inkolelo|~ukucwaswa|~ubandlululo&@having|@copula
  - ~isisekelo|~iqiniso|~lunga|~ubufakazi|~sebenza&@negative|@lacking
  - '@mustnt|@deplores&!@needless ( $ | @degree|@habit )'
retag:
- add: frame generic she he
  match: zzzz
