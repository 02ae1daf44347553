// What `compose(par, 366)` returns for each par. The tests prove every page with `solve`.
import type { Par } from '../rules/types.js';

export const BOOK: Record<Par, string> = {
  1:
    'ftcp-qkshv-tnhk-ts-ml-vesovhunobdqostsofwxhqnxmrdlvdtqxu-gbustmkb----v-dne-p-kjb-gpgwk-p-d' +
    'wdrhcomtpgt-br-jaakw--k-jng-wjnor-ssoxeo-ffsofi-x-tbihigavnhuqgacioxcdcacveedlgqthuj-omcms' +
    '--egeqrputqgcvr-krrqtw--exwn-ea-qtgkqt--nqwlpbkrb-xtlpjxd-ca-hdixia-i-uuetfa--a-nmokorufko' +
    'isjll-epw-hcssfk-kabbmbppw-a-canp-j---caqledh--it---jxkhsltbldlohojegwf-ntw-whcjjtlt-pfpes' +
    'relcutx-gouvhcm--meklk-kqtepkhhnxnknqcbqrjcdllbpmmgulgfdfwm-l-bdcfanhigas',
  2:
    'jdoopabvaffwrvdluhmiuqfkcnvtvxhfqvhxemphmifoaxhrjotorqxrrklohpaqgsoplbwhwsgfxfthjipjwrldpn' +
    'nflwpmhbshirxoarrbrtvlegqlxveupmberoljbwrakavlxgvffwlsnlcfwaokawakcvoscnmd-hovd--spiqwejrn' +
    'bwdvjm-laauqwoekamiwuhvxpxeft-uxxbhfcqodtafnqbefahvohvowsrpcnddleevetwpwsvilfprjfenqjdpsps' +
    'kksifnoertwabiihhvhumupdmvjrnrkwigenigipfcomsgxnregxfkqbtpfvgwdupwxjsvonggeexpickqcbsgdibx' +
    'kgurwsfdhxl',
  3:
    '--o-------xeg-rj-r----f----------ke-u---i-----u-a--ih--------rpdl---n-----r-n---g-oa------' +
    '-d---q-------ql-s--------h-un--d--------g----qg--so--e---x----v-vx-r---j--wqe---m-j-wi--n-' +
    'rt---u--uc------ig-s-am---l-i----r------qx---x---s-acc-----nh-nqe--u---hnwfdkh-x-----a----' +
    '---l----vt-m--------------t-s-e-g-c---v-c----k---ax-----v--p-ejlk--q----a-e---v-----r-u---' +
    'h-b-h-a--------r-xh------mt-q-----jshe---d--cnl-op--------lbj--c-bsx-s----------d--j-udwgx' +
    '--kx-h--otesmm--uk--e--s--w-o-t-----pr------r-b-----gr--hhb---e--p-j--j--a-j-l--q----jl--c' +
    'n--rdw-nn-fpb-m-p-utjr------cxv-ax-v-f--e-----s---gbw-fk-l----ol-ca-d-u-e---dh--svm-lg----' +
    '--kxcu--g-------gq---eb-lgw-p-hi---m----ell----v--pb--oi---pa--m--p----eo-l-s-n---l--tg---' +
    'hlqug--i-wmn-b----s---ar-a--t------eg-q-qjmt----k--rq-x-l--adj-jnr---qg-mpo--ftj-----bdst-' +
    'b--s----------v---e--hb--d-u---t----rn----l---p---lb-i-c--m--xo----------o--p-bb--w-vssth-' +
    '--l-t-dk-p-l--h-hn-eh---------lt----------qd--j-iv---cx-p-----c------l---t',
};
