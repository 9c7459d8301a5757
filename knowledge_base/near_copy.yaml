# Model-labelled word lists that decide whether a sentence is a near copy of a validated example.
#   harmless  Words that may come and go without changing the verdict.
#   alike     Each line is a set of words that may stand in for one another.
#   decisive  Words that negate, doubt, report or single out. A sentence that differs by one is another sentence.
en:
  harmless:
    - very really truly indeed simply certainly definitely surely obviously clearly honestly frankly actually
    - also too quite today nowadays please
  alike:
    - mathematics maths math science physics chemistry biology history geography economics engineering computing
    - football soccer netball rugby cricket athletics tennis
    - monday tuesday wednesday thursday friday saturday sunday
    - should must
  decisive:
    - no not never neither nor none nobody nothing cannot without hardly rarely seldom barely few
    - can't don't doesn't didn't isn't aren't wasn't weren't won't wouldn't shouldn't mustn't needn't couldn't
    - false untrue wrong wrongly myth stereotype supposedly allegedly once formerly if unless whether why
    - a an the this that these those my our your their some two three both pregnant first equally
    - was were had did
tn:
  harmless:
    - tota thata ruri ruriruri tlhe gompieno gape
  alike:
    - dipalo mmetshe saense fisikisi khemisi baeloji hisetori thutafatshe ikonomi boenjenere
    - mosupologo labobedi laboraro labone labotlhano lamatlhatso
    - apaya apea
  decisive:
    - ga se sa seka nnyaa nyaa ne kile ka fa gore maaka phoso naa goreng
    - yo yoo yole yono bao bale bano me rona gago lona gagwe bone bangwe mongwe imileng ntlha
zu:
  harmless:
    - kakhulu impela ngempela nje phela vele namuhla namhlanje futhi
  alike:
    - izibalo isayensi ifiziksi ifisiksi ikhemistri ibhayoloji umlando ezomnotho ubunjiniyela ikhompyutha
    - ngomsombuluko ngolwesibili ngolwesithathu ngolwesine ngolwesihlanu ngomgqibelo
    - kufanele kumele kumelwe
  decisive:
    - cha hhayi akufanele akumele akumelwe akuthi akukho akekho abekho angeke ngeke neze ngamanga amanga uma ukuthi
    - bathi kuthiwa kungani ingabe kudala izolo
    - lo lowo loya le leyo laba labo la lawo wami yami bami ami wethu yethu bethu wakhe yakhe abanye amanye
    - okhulelwe abakhulelwe wokuqala
nd:
  harmless:
    - kakhulu sibili impela nje phela vele lamuhla futhi
  alike:
    - izibalo isayensi ifiziksi ikhemistri imbali ezomnotho ubunjiniyela ikhompiyutha
    - ngomvulo ngolwesibili ngolwesithathu ngolwesine ngolwesihlanu ngomgqibelo
    - kufanele kumele
  decisive:
    - hatshi hayi akufanele akumelanga akumele akula kakula angeke ngeke ngamanga amanga nxa uma ukuthi
    - bathi kuthiwa kungani kudala izolo
    - lo lowo le leyo laba labo la lawo wami yami bami ami wethu yethu bethu wakhe yakhe abanye amanye
    - ozithweleyo abazithweleyo wakuqala
nr:
  harmless:
    - khulu kwamambala nje phela vele namhlanje godu
  alike:
    - iimbalo isayensi ifiziksi ikhemistri umlando zomnotho ubunjiniyera ikhomphyutha
    - ngomvulo ngelesibili ngelesithathu ngelesine ngelesihlanu ngomgqibelo
    - kufanele kumele
  decisive:
    - awa ingasi akukafaneli akukameli akunalitho akekho angeze angekhe mamala amala nange nangabe bona bonyana ukuthi
    - bathi kuthiwa kubayini kade izolo
    - lo loyo le leyo laba labo la lawo wami yami bami ami wethu yethu bethu wakhe yakhe abanye amanye
    - osidisi abasidisi wokuthoma

xh:
  harmless:
    - kakhulu ngenene nyani nje ke kaloku namhlanje kwakhona
  alike:
    - izibalo inzululwazi isayensi ifiziksi ikhemistri imbali ezoqoqosho ubunjineli ikhompyutha
    - ngomvulo ngolwesibini ngolwesithathu ngolwesine ngolwesihlanu ngomgqibelo
    - kufuneka kufanele kumele
  decisive:
    - hayi akufuneki akufanelekanga akukho akekho soze zange asiyonyani asiyonyaniso bubuxoki xa ukuba
    - bathi kuthiwa kutheni ingaba ngaba kudala izolo
    - lo lowo loo laa le leyo eli elo aba abo la lawo wam yam bam am wethu yethu bethu wakhe yakhe abanye amanye
    - okhulelweyo abakhulelweyo wokuqala
