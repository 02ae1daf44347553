// What `compose` returns for each size and par. The tests prove every page with `solve`.
import type { Par, Size } from '../rules/types.js';

export const BOOK: Record<Size, Record<Par, string>> = {
  5: {
    1:
      '1i1d2de1ie2ijj1igc1ba3decf2kg2c1ha1gg4dkh1h1lh1ebl3ijalke1e6hbilb5dji1c1jld2aa1i4gah1b3j' +
      '1fg1a2ba1k5b1a1jck1fjhki1ej2ec1eef1l2j1ca1e2ae1l1ifb1k8gg1a3j1fakk2i2b3fd1bj1i1i3h5hah1c' +
      'l1d2cbikdje1dgckeb3f1d3jla4fj1dfb1akbidff2jk1i2h1h1bgc1l2gce1bj1gefk1c1a1d1lg2hd1lf1f1kd' +
      '2d5j1ia7jf1ehi3k1l3hhbjf1b2klaf2a1e1k2l1ckkadl1fi1g8j1a1b1e3l2i1j2df1gkaa1gicbhae1a1k1ai' +
      '1e3de1e4b3f1d4fej1jklaf1j1b2h1i2lgj1hie3a3ghjk1dd3ge2dddd1k2alaagdcjilbc1g2j2e2lj1j2f1eg' +
      'ikdia1df1a1d4ka1jeg4h2bijakd3b3h1aigaicjk1hgel1dk1fjcd1ba4g2j1hi1h1e2aa1b3be8kegj3d1d2a1' +
      'd2ikchcbc',
    2:
      '2kb2l1cf1dlhl1a1a2adeh5c2d1k1l1al1ijbhilg1hhfh1djek2d1b1gg1ifg3d1i2l4iakj3ic1fkc1lb2e1fl' +
      'ijb1j3hdd1ie1hag1hii3f1kge2bj1b1dbk1hbjde1djk1gjiil1ihk2c3i1dealb2aj2ik2ji1c1e1e1kgdg1d2' +
      'bd2hgh1kac1eb1k2egk2ijek1dajece2je1e1gacl1fi2ccde2af2f1jdc1ee2j1g1acd1k1gjif1j3j2d2lh1ld' +
      '1kda1h3f4dkelch3j3i1ba1b1gh6bid2g1dhj1ja1c3fh1hgbfdb2f1fika3j1kj1icfd3dh1jl1gl1ad3kgbd1d' +
      'l1kgi3alf1ai3b1fkcel1f1i1f2e2hbl2chi4h1ji1ac3gfdkeh1fg1hjb4f2e4ei2fkje1lihj3f1f5ddbe1agd' +
      '3bedidbjjlg1l2hiheeel3gleb1d2i1hbde1j1j1iaaici1ga4c1fj1ijeb1j2kghi1kghecf1hck',
    3:
      '8g3f30i141i92b2a20i3i53g8k16h108hb10ee3c10c43b81g15j11k10f78d7k17d7j124k15e83f58i87b63g3' +
      '0k10j2k40f28i210f7i56h3i3e23a29j44h226l178k31d197l66j43g22i94h20d24k36e64ce122a63k117i5i' +
      '98l74b75c15e12d31l27b5h4c50c29l26c30k9k16j65c25i15f54e41d16d10c23h21c207h1i77c59i133c24a' +
      '79f12h2h129h13c29a31f9f85g34g4c62kk48j1l40l6c22j61k15d60j8l47f92i23i100l146b13a3l67k33j5' +
      '8l95g2g76j1i16j64g19eh4d138e77i15d81g22i168k44k6l12e51l7j13k32c25g21f12ae12f49a34l18f75l' +
      '97a139e11c45g8j43g12d32f4c9a22f17g9l1g4d10d152b120f105d43c32l14j63h35a88l52f12a17i68l17l' +
      '58e72f34c59l75l10kg38h11d31j17e6e6j4c100l75e18i105j2f12i135a22j26c53j5d34j6l32j17k1e18c1' +
      '0h24c3d9b12c94e18d12a10k7h21d55a12l83g20k17f35g8h18b6c2j11ji2e9b18l3l32c10k34c22d19e53i6' +
      'a5a1d20j3b36i21l12i64d4g4d4k64e33i30k51i12j42a29b43j7a21g53l56e95g12l17i71d13k106g3c16l7' +
      'b45g1a4h47k125bi2f14l1h16b31l56j61j7d1g49e57f55j25g25l10c24i7e50b15f16a21d4h161a51b29c32' +
      'j12g14a7k98l18d34e2l8dl76c140c85l8f22j2h89j7j16j43h118b3k35g31c25c37l55f66l82l29j63f11a9' +
      'a35j70l64l155j26l64l108b27c106j103ge98k8h12l45e104l17d124j25af',
  },
  7: {
    1:
      'ftcp1qkshv1tnhk1ts1ml1vesovhunobdqostsofwxhqnxmrdlvdtqxu1gbustmkb4v1dne1p1kjb1gpgwk1p1dw' +
      'drhcomtpgt1br1jaakw2k1jng1wjnor1ssoxeo1ffsofi1x1tbihigavnhuqgacioxcdcacveedlgqthuj1omcms' +
      '2egeqrputqgcvr1krrqtw2exwn1ea1qtgkqt2nqwlpbkrb1xtlpjxd1ca1hdixia1i1uuetfa2a1nmokorufkois' +
      'jll1epw1hcssfk1kabbmbppw1a1canp1j3caqledh2it3jxkhsltbldlohojegwf1ntw1whcjjtlt1pfpesrelcu' +
      'tx1gouvhcm2meklk1kqtepkhhnxnknqcbqrjcdllbpmmgulgfdfwm1l1bdcfanhigas',
    2:
      'jdoopabvaffwrvdluhmiuqfkcnvtvxhfqvhxemphmifoaxhrjotorqxrrklohpaqgsoplbwhwsgfxfthjipjwrld' +
      'pnnflwpmhbshirxoarrbrtvlegqlxveupmberoljbwrakavlxgvffwlsnlcfwaokawakcvoscnmd1hovd2spiqwe' +
      'jrnbwdvjm1laauqwoekamiwuhvxpxeft1uxxbhfcqodtafnqbefahvohvowsrpcnddleevetwpwsvilfprjfenqj' +
      'dpspskksifnoertwabiihhvhumupdmvjrnrkwigenigipfcomsgxnregxfkqbtpfvgwdupwxjsvonggeexpickqc' +
      'bsgdibxkgurwsfdhxl',
    3:
      '2o7xeg1rj1r4f10ke1u3i5u1a2ih8rpdl3n5r1n3g1oa7d3q7ql1s8h1un2d8g4qg2so2e3x4v1vx1r3j2wqe3m1' +
      'j1wi2n1rt3u2uc6ig1s1am3l1i4r6qx3x3s1acc5nh1nqe2u3hnwfdkh1x5a7l4vt1m14t1s1e1g1c3v1c4k3ax5' +
      'v2p1ejlk2q4a1e3v5r1u3h1b1h1a8r1xh6mt1q5jshe3d2cnl1op8lbj2c1bsx1s10d2j1udwgx2kx1h2otesmm2' +
      'uk2e2s2w1o1t5pr6r1b5gr2hhb3e2p1j2j2a1j1l2q4jl2cn2rdw1nn1fpb1m1p1utjr6cxv1ax1v1f2e5s3gbw1' +
      'fk1l4ol1ca1d1u1e3dh2svm1lg6kxcu2g7gq3eb1lgw1p1hi3m4ell4v2pb2oi3pa2m2p4eo1l1s1n3l2tg3hlqu' +
      'g2i1wmn1b4s3ar1a2t6eg1q1qjmt4k2rq1x1l2adj1jnr3qg1mpo2ftj5bdst1b2s10v3e2hb2d1u3t4rn4l3p3l' +
      'b1i1c2m2xo10o2p1bb2w1vssth3l1t1dk1p1l2h1hn1eh9lt10qd2j1iv3cx1p5c6l3t',
  },
  9: {
    1:
      'pm2h1ntccejlp1welmmpj2cf1esr1lrx2rxai3wmiqnjsknk1tc1pgjukmg1q1aik1qkcx1niet1ik1ppkkw1j1f' +
      'xjpwdpq1d1i1hxogxeok1q1f1irb1edhx1l2swp2n3ilprsprpehdodkw1nbgtoop1hoo1scsx1vdenqcbbqrtnw' +
      '1j2ihn1gxpor1oej2ra1hh1m1dlbmv1tnplxf1qhfwhkmmni1cbdtth1cht1h2ltxmu1ism1pscfnif1iesgnswu' +
      '1cnqjkms1tqhdbpmbnb1xl2l1rgt2shoahv1akj1ihehsx1i3rmp1uwgjteohfqp1cjw1bcwgvvt1mrxup1fggw2' +
      'msbl1ve1bmgdiu1x1fg3o1psehb2dw1oa1rrr1l1wjhhumrq3i1t1uefvqax1iw1ksnn1qxerw1wakl4xvu1q2lg' +
      '1pw1vffdv1bulo1jp',
    2:
      'jdaubfbasdislccpvuavxmmsfqglawhdcxdmrdavupftcvvoelabdcaemrhqdugidphdhamneubfkknrtlhsdasg' +
      'ngtdgairbwnmgxukfmsragdbhcxaotjrblwqolbsfcbjrhrtoqwnskokujatujfjoigswsqlpdfxodadoogemwmi' +
      'rerkhuffmllxkfbggekueisxlgdeownlabuuqhsmgholfnjnjntoiqkdkoaknwmpfibtpaehfaxqcesgucatkeup' +
      'plkjlijbqjqqgokqjubbjkhcofnquchwxfjntosfutsoqtxshnbadiwuoeodfsjitapgavetkinfargmhljhtjcn' +
      'bbnnergvvivgpw',
    3:
      'eo1dw4fap1oax1qpht1rcq1bipfbgfwx1qurkedaa1pe1jgx1iv1m1d1wheq1ne1hu3msf1qmiad1wvlivjqx1wc' +
      '1rr1i1wg3bjj1awc2w1m3g3micl1hls2vrtguvggh2d1k1oj1v1ssulsfvna1ig1l1bebewplad1aurmnax1fenq' +
      'nr1bp1g1txfj1fvg1vrkcd2lg5s1swj1suaxv1n1c1h2m1wiu1kimde2cvgcviwlaqhgsutc1j4jfg1kgi2es1ct' +
      '3ujph3egg1oj1inolkq2ngfh1vmirt1mq1ighhtllx1cvmhli3o1wh1gil1wcachj2h1u2r1m2xlllcq1m2xxwjl' +
      'dcqfo1o3e1bron1qwt1psjuv1ni1o1vooowm1mx1j3g2lnmn1snuq1jl3kqw2g1i1ccm1c2h1qnst1t4lxkbeph1' +
      'kgnrt1lgenufj2paut1wuwlokkge1xa1dbx1t',
  },
  11: {
    1:
      'f1wbgwoqikams1rtvn1mpad1dqwrvxjw1pr1akck2k1vg3pg3xxwqjsj4k1hwlowwqpxwdv1odi3dra2h1pcgvhk' +
      '1qkt1qrv1jet1r1peq1lx2kmlg1oj2aggkw1k1piboujauri1wkwf2mrq1sl1gss1k1w1olsnll1lfxqoo1slhxs' +
      'k2x1f1i1msmfgwt1hpkw1oh1wrch1trwf1pc1slmvga1efwqe2jpqst2cga1dqc1nrbirh1dpkner1vl2tpqw1jm' +
      'dq2ma1uhujl1u3vvkx1lqf2orpr1o1fl2x1av2et1r1moxd1nbvddlf1gcu3ts1ns2l1vow2fxfiwnkr2mf3u1ou' +
      '1sersdri1jebrvsom1jx1g1q1vggogtf1qjqaqavnlcfxvsk3sv1acvhq2cotl1tmu1qsdea1ufq1jh1orl1o1bg' +
      'br1vesn1qsj1hu1u2eov1nldobg',
    2:
      'mumcpovvqulobjknffuekeljwhhvoxrwwueeifxetvaqpjllxpaifqdeglohtcljleorakilrhgkufrjnpldqvmk' +
      'akrfoslbtousffupoojpxuptkuoljhqoisgkrnhgaerwrhnnwmsxmbfxjwucwpmwoemgcapkhikeqptgorthgwkd' +
      'rqevblomolnxvxpoiloesxmlawwauowlkmbjwfcvuuraarakclrborusbuahalgapcvhsgelsctosviiihxnnrlp' +
      'cbhjqtxphuglgbbxgovqglnsecqtdbwmtgreukchmhkbcuxwxdbwsaoihjogclxtbsjvmbfrccutedthfieqdfrj' +
      'kbjutklbhvgoxs',
    3:
      '1ab1caf2nel1h1vd1d2rhrujd1lue2e3kxhis2ncnb1e3a1m3te4xjenv1smm2otthq3kkdg3jx1cscpu1m1a1v3' +
      'sm2f2rbl1bcw1j1v1rv1aceac2vu2l1uxi3b2u4h1s1a',
  },
  13: {
    1:
      'rcor1h1knqg4cdiuj2k2fx3k3b1kw1r1axbgfikleppkelj1u1uajkdrualdqlv1ax5mr1r3k1tjsp3hqs1lvutx' +
      'm3ju2c2a2p2t1vw4j1wtqlf1cpdr2jhdiptav1e2advmohchosj1oijjaauak1fuob2t1o1u1g1vqrkf1f1e2k1a' +
      'e1vsnt2c1sx1gd1t1smi4o1wfvofgj1nbjdd1dqjgk3tplh1xu1jvl1sg1qq1ksgj3p1m3bnr1u1sd1r3w1c1ko1' +
      'kqa1qceb1ahxs1s1dap1c1n3t1f1x2dnp2qln1u1kpr1kvprv1buv4enm1sa1usjp2revb1s1c1guqdsn2d1hkmf' +
      '2qbloja1oj1o1p5q1uuf1bq1vk1ka1scu1euas1a1kkmh2dw2t1o3pkt2p1cbg1d3o1ickb1qx1x1d3u1hfc3qwu' +
      'nlfk1dkn1u2r1h2h1p1vf1uqed2go1k3o2b1ghrew1gb3exmbx3esqwp2nwmis1h',
    2:
      'ruucwdfeqckgqeiabnjuhlkgorqkmofbepdsecaafcdg1crdhcdmwgcqtgglevcbevkmfwhvpthhbcklsaflesbu' +
      'kndtidmokwclpp1m1nvxtlqlpdijargmsqkwivkllewpnrlbaw1jlrfbusrstja1ojtdfbaaiqjgmckhfslmhjxs' +
      'enlqdukutrngmwacbqsnwahhdggiqqvotrgjvgabqnbqfxtcvtuctcoxgbtvtxsuubmkjflchltbutogrqurgbgj' +
      'gnauxtqh1jwfpugeajggsnjporadgxttasdnwifrweesiirswtnupxatuhvhpviwtbntnbfg1jgnsxwwmulajmpx' +
      'dwlktnjfjfdwwffsacupt',
    3: '6c3mf2n8k1j3f2q2b2l3w4jn5g5u2b6wcw6uh1s3h5l3i3e2kf8tq1a',
  },
};
