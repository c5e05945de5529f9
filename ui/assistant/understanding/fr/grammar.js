// French words that hold a sentence together, and that give it its mood. None has its accents.

const CAN = "(peux|peut|pouvez|pouvons|pourrais|pourrait|pourriez|pourrions|puis)";

export const grammar = {
  the: "le, la, les, l, ce, cet, cette, ces, mon, ma, mes, notre, nos, ton, ta, tes, votre, vos, son, sa, ses, leurs?, chaque",
  a: "une?, des",
  it: "ca, cela, ceci, c, il, elle, ils, elles, lui, celui [ci|la], celle [ci|la], ceux",
  we: "on, nous, je, j",
  be: "est, sont, sommes, suis, sera, seront, serons, etre, soit, soient, ete, devient, fait, font, fera, =, serait, serions, etait, etions",
  have: `ai, avons, ont, aura, aurons, auront, avoir, ait, ayons, [il] y (a|aura|en a), [il] reste, dispose*, <on a, <salle a, eu
    <qui a, aurait, avait pas`,
  asks: `est ce (que|qu), [y a] t (il|elle|on), (est|sont|sera|seront|ont|fait|peut|vient|doit) (il|elle|ils|elles) !(possible)
    (serons|sommes|avons) nous, est on, (as tu|avez vous|ai je)
    (me|nous|m) (preciser|indiquer|confirmer|communiquer|rappeler) >(le|la|l|les), (precis*|indiqu*|confirm*|rappel*) moi >(le|la|l|les)`,
  to: "a, au, aux, vers, en, pour, →, -, sur, jusqu (a|au)",
  at: "a, vers, pour, @",
  in: "dans, en, au",
  from: "de, d, du, a (partir|compter) (de|d|du), depuis, apres",
  of: "de, d, du, des",
  by: "de, d",
  agent: "par",
  until: "jusqu (a|au|en|vers), jusque, avant, -, au plus tard [a]",
  between: "entre",
  for: "pour, pendant, durant",
  with: "avec, contre",
  as: "en, par, comme",
  and: "et, &, ainsi que",
  or: "ou [bien]",
  but: "mais, par contre",
  so: "donc, du coup, alors, puis",
  because: `parce (que|qu), car, vu (que|qu), puisque, puisqu, sinon, ^ comme, pour (que|qu), afin (de|d|que|qu), histoire (de|d), a cause (de|du|d|des)
    au vu (de|du|des|d), compte tenu (de|du|des|d), en raison (de|du|des|d), suite (a|au|aux), etant donne, faute (de|d)`,
  after: "[juste] apres, a la suite (de|du|d)",
  before: "[juste] avant",
  former: `au lieu (de|d|du|des), plutot (que|qu) [de|d], a la place (de|d|du|des)
    et non [pas] >(a|au|en|le|la|de|#)`,
  about: `environ, a peu pres, seulement, juste, exactement, pile, au (plus|moins|total|maximum), max, maxi, presque
    maintenant, desormais, que, qu, plus (que|qu), en tout, precises?
    peut etre >(#|une?)
    pas plus (de|d) >(#), grand max, a tout casser`,
  more: "(de|en) plus, supplementaires?, autres, +, encore, de rab, nouveaux, nouvelles, additionnel*",
  fewer: "(de|en) moins",
  all: "tout, toute, tous, toutes, tout le monde, entier, entiere, l ensemble, complet*",
  not: `pas, jamais, rien, aucune?, nul, guere, sans, plus (besoin|la peine|question|en retard|de retard), inutile, evite*
    (est|sont) plus (malade|absent*), annul* plus, hors de question, n importe [quoi], interdit*, ni
    maintenue?s? $, maintenue?s? >(a|au|en|et), inchangee?s?, reste comme, (reste|restent) >(a|au|en|dans)
    pas (la peine|besoin|question) (de|d)`,
  no: `non, nan, attends?, attendez, stop, laiss* tomber, oubli* (ca|cela) $, oublie $, pas (maintenant|encore|du tout|ca|la peine|tout de suite) $
    surtout pas $, (laiss*|gard*) [le|la|ca|tout] (comme (ca|c est|avant)|tel quel), j ai change d avis, negatif, abandonne $
    c est pas (ca|bon|la peine), ce est pas (ca|bon|la peine), (change|touche|fais|enregistre) (rien|a rien|pas ca|pas) $
    oubli* ce que je viens de dire, finalement pas $, je prefere pas $, c est faux, tant pis, arrete $, vaut mieux pas
    c est pas ce que (je (voulais|veux) [dire]|j ai (dit|demande))`,
  correction: `non, nan, pardon, plutot, enfin, je (veux|voulais) dire, en fait, attends?, oups, euh non, j ai dit, finalement
    je me suis trompee?, desolee?, disons, ou plutot, correction, excuse* moi`,
  slip: "non, nan, pardon, enfin, je (veux|voulais) dire, oups, euh non, ou plutot, je me suis trompee?",
  yes: `oui, ouais, ouep, ok, okay, daccord, entendu, bien sur, parfait, exact*, absolument, tout a fait, volontiers
    (vas|allez|allons) y, c est (bon|ca|bien ca|parfait|bien|correct|parti|celui la|ok), ca (marche|me va|roule|convient|va)
    [je] (confirme|valide) [le|la|ca], confirmez, validez, enregistre [le|ca] $, fais le $, faites [le] $, go, tres bien, impeccable, super
    top, nickel, banco, pourquoi pas $, on fait (ca|comme ca), applique [le|la|ca] $, carrement, voila, yes`,
  polite: `svp, s il (te|vous) plait, merci [beaucoup|bien|d avance|de|d], veuillez, [est ce (que|qu)] (tu|vous|on|je|nous) ${CAN} !(pas|plus)
    ${CAN} (tu|vous|on|je|nous), (est|serait) (il|ce) possible (de|d|que), [est ce que] (c est|ce serait|ca serait) possible (de|d|que)
    ^ possible (de|d), si (possible|tu peux|vous pouvez|c est possible|ca te derange pas), (je|on) (veux|veut|voudrais|voudrait|souhaite*|prefere*|aimerait)
    j aimerais [bien], nous (voudrions|aimerions|souhaitons), [il] faudrait, ce serait (bien|mieux|sympa|top) (de|d|que), y a moyen (de|d)
    pas de (souci|probleme), (tu|vous) (veux|voulez) bien, j (ai|aurais) besoin (de|d), il (me|nous) faut
    [il] y (a|aurait) moyen (de|d|que|qu), ce serait possible, tu serais gentil de, on (va|pourrait) peut etre
    je (vous|te) (prie|saurais gre|serais reconnaissante?|remercie|demande) (de|d) [bien vouloir], (auriez vous|aurais tu) (l (obligeance|amabilite)|la (gentillesse|bonte)) (de|d)
    il (convient|conviendrait|y a lieu|est necessaire|est demande) (de|d), priere (de|d), bien vouloir, nous (souhaiterions|voulons), cordialement`,
  supposing: `[et] si, [et] s (il|ils), suppos*, imagin*, admettons, mettons (que|qu), (aurait|a) l air de quoi, au cas (ou|où), en cas (de|d), hypothes*, simul*
    (que|qu est ce qui|qu est ce qu il) se (passerait|passera) [t il], (que|qu est ce qui|qu est ce qu il|il|ca) se passe [t il|quoi] (si|s), (il|ca) se passerait quoi, qu (arriverait|arrive) t il
    (ca|que|qu est ce que ca) (donnerait|ferait|changerait|couterait|impliquerait|marcherait|passerait|tiendrait) [quoi], ca (donne|change|fait) quoi
    [quel (serait|est) l|quel] (impact|effet), (quelles seraient les|les|quelles?) consequences?, par curiosite, [juste] pour (voir|savoir), je me demand*
    sans (enregistrer|rien changer|rien modifier|valider), faut il, (dois|devrais) je, j hesite, on envisage, j envisage
    [est ce qu] on (peut|pourrait) (accueillir|etre|tenir)
    on (pourrait|peut) se passer (de|d|du), ca (passe|marche|tient|rentre|va) si
    dans (l hypothese|le cas|l eventualite) (ou|où|de|d), a supposer (que|qu), scenario`,
  tentative:
    "peut etre, eventuellement, serait, serions, seraient, *erait, *eraient, finirai(t|ent), viendrai(t|ent)",
  past: `hier, la (derniere fois|semaine derniere), l (an dernier|annee derniere), le mois dernier, 
    commencait, finissait, terminait, durait, duraient, devait, avait, etaient, (ai|as|a|avons) (fini|termine|commence|telecharge|oublie)
    etait, etais
    failli`,
  filler: `alexa, mnemo, bonjour, salut, coucou, bonsoir, he, hey, euh+, heu+, bah, ben, bon, ah, oh, hein, eh bien, bref, voila, ok
    en fait, au fait, finalement, au final, apres tout, aussi, egalement, toujours, deja, vraiment, bien, tres, un peu, vite, meme
    (bonne|mauvaise) nouvelle, changement de programme, pour info, attention, petite question, question, malheureusement, apparemment
    ecoute*, dis [moi|donc], dites [moi], (me|nous) dire, (tu sais|savez vous|sais tu|vous savez), savoir, rappell* moi, me rappeler, verifi*, regarde*
    je (crois|pense), il (semble|parait), on dirait, que prevu, cette fois, [il] faut, doit, dois, doivent, devons, devra, va, vais, vont, allons
    peut, peuvent, pourra, veut, tu, vous, me, m, te, t, se, s, moi, y, ici, la bas, ci, m, mr, mme, monsieur, madame, mlle, dr, docteur
    aide* moi a, (vient|viens|viennent) (de|d), (appele|prevenu|dit|ecrit|previent), exactement, quand meme, plutot, desolee?, pardon
    prevue?s?, actuel*, final, finale, total, assises, suffi*, petite?s?, grande?s?, pour (moi|nous), comme prevu, normalement, quoi $, pris, prend du
    obligee?s? (de|d), contrainte?s? (de|d), decide (de|d)
    devoir, devrait, devrais, devraient, devront, devez, pouvoir, pourront, puisse, vouloir, veulent, veux, aller, ira, iront, irait, faudra, fallait, falloir
    helas, evidemment, je crains (que|qu), j ai [bien] peur (que|qu), a un moment [donne], a la meme heure, largement
    hum+, genre, du genre, style, sans doute, probablement, apres reflexion, justement, simplement, rapidement, un petit peu, plait, annonce, signale, propos(e|ee) (de|d|pour)
    je (te|vous) (signale|previens|informe), a priori, visiblement, en gros, grosso modo, la $, quand tu peux, sur place, ok $
    tant pis, en consequence, initialement, prealablement, dorenavant, par ailleurs, en effet, effectivement, etant, ayant, toutefois
    mdr, lol, ptdr, wesh, yo, putain, mince, zut, bah oui, oh la la, grave, carrement, franchement, clairement, direct, allez, tiens, hop, quand meme, pour finir
    (je vous informe|nous vous informons|je vous fais savoir) (que|qu), j ai le regret de vous (informer|annoncer) (que|qu), proceder (a|au), conviendrai(t|ent)`,
  morning: "[ce|cet|le|l|du|de ce] matin, [toute|dans|pour|de] la matinee, en matinee",
  afternoon: "[de|dans|pour] [cet|cette|[tout|toute] l] aprem",
  evening: "[ce|le|du] soir, en soiree",
  all_day: "(toute|pour) la journee, le reste de la journee",
  now: "maintenant, presentement, en ce moment, actuellement, en cours, la tout de suite, a l heure actuelle, a l instant",
  next: "ensuite, prochaine?s?, suivante?s?, apres $, apres ca, la suite, a venir, juste apres $",
  last: "dernier, derniere",
  one_of: "[l] une? (des|de (nos|ces|mes))",
  another: "une? (autre|plus grande?)",
  same_week: "[du|le|de la|la] meme (week end|weekend|semaine)",
  to_the: "au",
  closing: "plutot, finalement, svp, desormais, a la place $",
  need: "(a|ont|aura|aurait|avons) besoin (de|d), il (lui|leur|me|nous) (faut|faudra), demande",
  hesitation: "euh+, heu+, petite?",
  topic: `sur, autour (de|du|des|d), sur le theme [de|du|des], consacree? (a|au|aux)
    concernant, relative? (a|au|aux), (a propos|au sujet) (de|du|des|d)`,
  errand: `(dis|dites|demande|demandez|ecris|ecrivez) (a|au|aux) !(quelle?), (previens|prevenez|prevenir|avertis|avertir|informe|informer) >(tout|les|le|la|l|_ (que|qu))`,
  "filler anyway": `de toute (facon|maniere), finalement`,
};
