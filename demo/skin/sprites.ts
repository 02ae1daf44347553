// The arcade skin's artwork, in the notation of pixels.ts.

/** From above, facing north: the game turns it as it hops. */
export const FROG = `
  ..www.www..
  ..wkw.wkw..
  l.lllllll.l
  l.lkkkkkl.l
  lllllllllll
  ...lllll...
  ..llgllll..
  lllllllglll
  l..llgll..l
  l...lll...l
  ll.......ll`;

export const FLOWER = `
  ....w....
  .p.www.p.
  .ppwwwpp.
  ppppwpppp
  vppyyyppv
  vvpyoypvv
  .vvyyyvv.
  ..vvvvv..
  .........`;

/** Each has a shape of its own, as well as its colour. */
export const PAWNS = [
  '..yyy.. .yyyyy. yykykyy yyyyyyy yykkkyy .yyyyy. .y...y.', // yellow
  'b.....b bbbbbbb bwkbwkb bbbbbbb bbwwwbb bbbbbbb bb...bb', // blue
  '...g... ..ggg.. .ggggg. .gwkwg. ggggggg ggkkkgg g.g.g.g', // green
  '.r...r. ..rrr.. .rrrrr. rrwrwrr rrrrrrr r.rrr.r ..r.r..', // red
];

export const TREASURES = [
  '....... .cwccb. cwcccbb cccccbb .cccbb. ..ccb.. ...b...', // gem
  '....... y..y..y yy.y.yy yyyyyyy yrybyry yyyyyyy .......', // crown
  '....... yyy.... y.yyyyy y.y.y.y yyy.y.y ....... .......', // key
  '.....ww ....wws ...wws. y.wws.. .yws... .ny.... n..y...', // sword
  'bbbwrrr bbbwrrr wwwwwww rrrwbbb .rrwbb. ..rwb.. ...w...', // shield
  '...y... ..yyy.. .ywyyy. .ywyyy. .yyyyy. yyyyyyy ...o...', // bell
  '..bbb.. ...b... .bbbbb. ...b... b..b..b bb.b.bb .bbbbb.', // anchor
  '....ccc ...ccwc ..ccwcc .ccwcc. .cwcc.. .wcc... w......', // feather
  '...r... ..rr... ..rrr.r .rrorrr rroyorr rroyyor .royor.', // flame
  '..yyy.. .yyy... yyy.... yyy.... yyyy..y .yyyyyy ..yyyy.', // moon
  '...y... ...y... yyyyyyy .yyyyy. ..yyy.. .yy.yy. .y...y.', // star
  '.rr.rr. rwrrrrr rrrrrrr rrrrrrr .rrrrr. ..rrr.. ...r...', // heart
  '..www.. .wwwww. wkwwkww wkwwkww wwwwwww wwwwwww w.w.w.w', // ghost
  'o.....o oo...oo ooooooo okoooko ooopooo oowwwoo .ooooo.', // cat
  '.w...w. .p...p. .p...p. wwwwwww wkwwwkw wwwpwww .wwwww.', // rabbit
  '....... .ggg... gglgg.l glglgll gggggl. l..l... .......', // turtle
  '....... ...cc.. b.cccc. bbccckc bbccccc b.cccc. ...cc..', // fish
  '...bbb. ...bkbo b..bbb. bbbbww. .bbbww. ..bbw.. ..o.o..', // bird
  '....... .nnn..l nooon.l nonon.l nonnnll lllllll .......', // snail
  '...ng.. .rrnrr. rwrrrrr rwrrrrr rrrrrrr rrrrrrr .rr.rr.', // apple
  'nnnnnnn .yyyyy. ..yyy.. ...y... ..cyc.. .cyyyc. nnnnnnn', // hourglass
  '.rrrrrr nrrrrrr nryyyyr nrrrrrr nrrrrrr nwwwwww .nnnnnn', // book
  '..nnn.. ..cwc.. ..cwc.. .cvvvc. cvvwvvc cvvvvvc .ccccc.', // potion
  '..vvvvv ..vvvvv ..v...v ..v...v ..v...v vvv.vvv vvv.vvv', // melody
];
