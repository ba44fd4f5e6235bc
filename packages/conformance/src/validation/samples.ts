// Texts for each format, and expressions for each function. The API server says which of them hold.

export const FORMAT_SAMPLES: Readonly<Record<string, readonly string[]>> = {
  bsonobjectid: ["507f1f77bcf86cd799439011"],
  uri: ["https://u:p@shop.example:80/a%20b?c=d#e", "/a/b", "mailto:a@shop.example", "http://[::1]:80/", "//a b/c"],
  email: ["first.last@shop.example", "Shop <desk@shop.example>", '"a b"@shop.example'],
  hostname: ["shop.example.com", "a-b", "my-host", "bücher.example"],
  ipv4: ["10.0.0.255", "010.1.1.1", "::ffff:1.2.3.4"],
  ipv6: ["fd00:1::a", "::ffff:1.2.3.4", "1:2:3:4:5:6:7:8"],
  cidr: ["10.0.0.0/24", "fd00::/64"],
  mac: ["01:23:45:67:89:ab", "0123.4567.89ab", "01-23-45-67-89-ab-cd-ef"],
  uuid: ["123e4567-e89b-12d3-a456-426614174000"],
  uuid3: ["123e4567-e89b-32d3-a456-426614174000"],
  uuid4: ["123e4567-e89b-42d3-a456-426614174000"],
  uuid5: ["123e4567-e89b-52d3-a456-426614174000"],
  isbn: ["0321751043", "978-0321751041"],
  isbn10: ["080442957X"],
  isbn13: ["978 0321751041"],
  creditcard: ["4111 1111 1111 1111", "378282246310005"],
  ssn: ["123-45-6789", "123456789"],
  hexcolor: ["#fa0", "FFAA00"],
  rgbcolor: ["rgb(0, 128,255)"],
  byte: ["YWJj", "YQ==", "YWI=", ""],
  password: ["any"],
  date: ["2024-02-29", "2023-02-29"],
  duration: ["1h30m", "-1.5s", "3 days", "0"],
  "date-time": ["2024-02-29T23:59:59Z", "2024-01-01t00:00:00.5+05:30"],
  "k8s-short-name": ["a-1"],
  "k8s-long-name": ["a-1.b"],
  unheard: ["any"],
};

const text = { type: "string", maxLength: 64 };
const listOf = (items: object, more = {}): object => ({ type: "array", maxItems: 8, items, ...more });

export const RULE_SCHEMA = {
  type: "object",
  properties: {
    text,
    absent: text,
    empty: { ...text, nullable: true },
    "a-b.c/d__e": text,
    namespace: text,
    ratio: { type: "number" },
    port: { "x-kubernetes-int-or-string": true },
    data: { ...text, format: "byte" },
    day: { ...text, format: "date" },
    time: { ...text, format: "date-time" },
    wait: { ...text, format: "duration" },
    counts: listOf({ type: "integer" }),
    none: listOf({ type: "integer" }),
    tags: listOf(text, { "x-kubernetes-list-type": "set" }),
    sizes: { type: "object", maxProperties: 8, additionalProperties: { type: "integer" } },
    inner: { type: "object", properties: { text, absent: text } },
    hollow: { type: "object", properties: { empty: { ...text, nullable: true } } },
    open: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
    gaps: { type: "object", maxProperties: 8, additionalProperties: { type: "integer", nullable: true } },
    shares: listOf({ type: "number" }),
    slashed: { ...text, format: "byte" },
    lowered: { ...text, format: "date-time" },
    many: { type: "array", maxItems: 9000, items: { type: "integer" } },
  },
};

export const RULE_VALUE = {
  text: "ab12 cd345",
  empty: null,
  "a-b.c/d__e": "x",
  namespace: "n",
  ratio: 2,
  port: "http",
  data: "YWJj",
  day: "2024-02-29",
  time: "2024-02-29T23:30:00-01:00",
  wait: "1d",
  counts: [3, 1, 2, 1],
  none: [],
  tags: ["b", "a"],
  sizes: { s: 1, m: 2 },
  inner: { text: "y" },
  hollow: { empty: null },
  open: { a: { b: null } },
  gaps: { a: null },
  shares: [],
  slashed: "+/+/",
  lowered: "2024-01-01t00:00:00z",
  many: Array.from({ length: 9000 }, (_, index) => index),
};

export const EXPRESSIONS: readonly string[] = `
self.a__dash__b__dot__c__slash__d__underscores__e == 'x' && self.__namespace__ == 'n'
has(self.empty)
self.absent == ''
self.absent == '' || true
self.ratio / 4.0 == 0.5 && type(self.ratio) == double
self.port > 1
type(self.port) == string
self.data == b'abc' && size(self.data) == 3
self.day.getDayOfWeek() == 4 && self.time.getMonth() == 2 && self.time - self.day == duration('24h30m')
self.wait == duration('24h') && self.wait.getHours() == 24
self.tags == ['a', 'b']
['a', 'b'] == self.tags
self.tags + ['a', 'c'] == ['a', 'b', 'c']
self.counts[4] == 1
self.counts[-1] == 1
self.sizes['l'] == 1
's' in self.sizes && 2 in self.counts && self.sizes.s == 1 && !has(self.sizes.l)
self.counts[0] + 9223372036854775807 > 0
self.counts.isSorted()
self.none.isSorted() && !self.tags.isSorted()
self.counts.sum() == 7 && self.none.sum() == 0 && self.counts.min() == 1 && self.counts.max() == 3
self.none.min() == 0
self.counts.indexOf(1) == 1 && self.counts.lastIndexOf(1) == 3 && self.counts.indexOf(9) == -1
self.counts.first().value() == 3 && self.counts.last().value() == 1 && !self.none.first().hasValue()
sets.contains(self.counts, [1, 2]) && sets.equivalent(self.counts, [1, 2, 3]) && !sets.intersects(self.counts, [9])
self.counts.all(i, c, i > 0 || c == 3) && self.sizes.exists(k, v, k == 'm' && v == 2)
self.counts.existsOne(i, c, c == 1)
self.counts.exists_one(c, c == 2) && self.counts.filter(c, c > 1).map(c, c * 2) == [6, 4]
self.counts.transformList(i, c, i * c) == [0, 1, 4, 3] && self.counts.transformList(i, c, c == 1, i) == [1, 3]
self.sizes.transformMap(k, v, v + 1) == {'s': 2, 'm': 3} && self.sizes.transformMap(k, v, v > 1, v) == {'m': 2}
self.sizes.transformMapEntry(k, v, {v: k}) == {1: 's', 2: 'm'}
self.sizes.transformMapEntry(k, v, {1: k}).size() == 1
self.?absent.orValue('z') == 'z' && self.?inner.text.value() == 'y' && !self.?inner.?absent.hasValue()
self.sizes[?'s'].value() == 1 && !self.counts[?7].hasValue() && '.?x[?'.size() == 5
has(self.?inner.text) && !has(self.?inner.absent)
self.?absent.value() == ''
self.?absent.or(self.?text).optMap(t, t.size()).value() == 10
!self.?text.optFlatMap(t, optional.ofNonZeroValue('')).hasValue() && !optional.none().hasValue()
self.?text.orValue(self.absent) != ''
self.text.find('[0-9]+') == '12' && self.text.find('z') == '' && self.text.findAll('[0-9]+') == ['12', '345']
self.text.findAll('[0-9]', 2) == ['1', '2'] && self.text.findAll('[a-z]*').size() == 7
self.text.matches('^[[:alnum:] ]+$') && matches(self.text, '(?i)CD')
self.text.split(' ')[1] == 'cd345' && self.tags.join('-') == 'b-a'
self.text.upperAscii().replace('1', '').substring(1, 4) == 'B2 ' && self.text.indexOf('cd') == 5
self.text.charAt(1) == 'b' && self.text.lastIndexOf('3') == 7 && ' A '.trim().lowerAscii() == 'a'
'%s %d'.format(['a', 1]) == 'a 1' && strings.quote('a') == '"a"'
int(self.text) == 1
int(self.text.substring(0, 0)) == 0
int('0x' + self.text.substring(2, 4)) == 18
uint(self.text.substring(2, 5)) == 12u
double(self.text) != 0.0
int('-12') == -12 && uint('1') == 1u && double('1.5e1') == 15.0 && timestamp('2024-01-01T01:00:00+01:00').getHours() == 0
timestamp(self.text.substring(0, 0) + '2024-02-30T00:00:00Z').getMonth() == 2
duration(self.text.substring(0, 0)) == duration('0')
type(self.wait) == google.protobuf.Duration // a comment
'a,b,c'.split(',', 2) == ['a', 'b,c'] && 'a,b'.split(',', 0).size() == 0 && '🦊a'.split('').size() == 2
'aaa'.replace('a', 'b', -1) == 'bbb' && 'aaa'.replace('a', 'b', 2) == 'bba' && 'ab'.replace('', '-') == '-a-b-'
'🦊a'.indexOf('a') == 1 && '🦊a'.charAt(1) == 'a' && '🦊ab'.substring(1) == 'ab' && '～' < '🦊' && '🦊'.size() == 1
'aba'.indexOf('a', 1) == 2 && 'aba'.lastIndexOf('a', 1) == 0
self.text.substring(11) == ''
self.open == self.open && self.gaps == self.gaps && 'a' in self.gaps
self.hollow == self.hollow
self.shares.sum() * 2.0 == 0.0
size(self.slashed) == 3
self.lowered < self.time
self.many.filter(n, n >= 0).all(n, n >= 0)
isURL('https://shop.example') && isURL('/a') && !isURL('shop.example') && !isURL('https://a b')
url('HTTPS://[::1]:80/a b?k=1&k=2#f').getScheme() == 'https' && url('https://[::1]:80/').getHost() == '[::1]:80'
url('https://[::1]:80/').getHostname() == '::1' && url('https://a:80').getPort() == '80' && url('/a').getPort() == ''
url('https://a/b c/ü').getEscapedPath() == '/b%20c/%C3%BC' && url('/?k=1&k=a+b&j#f').getQuery() == {'k': ['1', 'a b'], 'j': ['']}
url(self.text).getHost() == ''
isQuantity('1.5Gi') && isQuantity('1e3') && !isQuantity('1K') && !isQuantity('')
isQuantity('Mi')
quantity('1Ki') == quantity('1024') && quantity('1').isGreaterThan(quantity('999m')) && quantity('1k').isLessThan(quantity('1Ki'))
quantity('2').compareTo(quantity('3')) == -1 && sign(quantity('-1')) == -1 && quantity('1.5').asApproximateFloat() == 1.5
quantity('1k').add(1).sub(quantity('2')).asInteger() == 999 && quantity('5Mi').isInteger() && !quantity('1.5').isInteger()
quantity('1.5').asInteger() == 1
quantity('1000m').isInteger()
quantity('1.5Gi').isInteger()
quantity('1.5k').isInteger()
quantity('1.0').isInteger()
quantity('500m').add(quantity('500m')).isInteger()
quantity('5Ei').isInteger()
quantity('9Ti').isInteger()
quantity('900Ti').isInteger()
quantity('1234567890123456789').isInteger()
quantity(self.text).isInteger()
isIP('10.0.0.1') && isIP('::1') && !isIP('010.0.0.1') && !isIP('::ffff:1.2.3.4') && !isIP('fe80::1%a')
ip('::1').family() == 6 && ip('::').isUnspecified() && ip('127.0.0.2').isLoopback() && ip('10.0.0.1').isGlobalUnicast()
ip('ff02::1').isLinkLocalMulticast() && ip('169.254.0.1').isLinkLocalUnicast() && !ip('255.255.255.255').isGlobalUnicast()
ip.isCanonical('fd00::a') && !ip.isCanonical('FD00::A') && string(ip('fd00:0:0::1')) == 'fd00::1' && ip('::1') == ip('0::1')
ip(self.text).family() == 4
isCIDR('10.0.0.1/8') && !isCIDR('10.0.0.0/33') && cidr('10.0.0.0/8').containsIP('10.1.1.1') && !cidr('10.0.0.0/8').containsIP(ip('::1'))
cidr('10.0.0.0/8').containsCIDR('10.1.0.0/16') && !cidr('10.0.0.0/16').containsCIDR(cidr('10.0.0.0/8'))
cidr('10.0.0.1/8').ip() == ip('10.0.0.1') && string(cidr('10.0.0.1/8').masked()) == '10.0.0.0/8' && cidr('::/64').prefixLength() == 64
isSemver('1.2.3-a.1+b') && !isSemver('v1.2.3') && !isSemver('1.2') && isSemver('v01.2', true)
semver('1.2.3').major() == 1 && semver('v1.2', true).minor() == 2 && semver('1.2.3').patch() == 3
semver('1.0.0').isGreaterThan(semver('1.0.0-a')) && semver('1.9.0').isLessThan(semver('1.10.0')) && semver('1.0.0+a').compareTo(semver('1.0.0')) == 0
format.dns1123Label().validate('a.b').hasValue() && !format.dns1123Subdomain().validate('a.b').hasValue() && format.dns1035Label().validate('1a').hasValue()
!format.dns1123LabelPrefix().validate('a-').hasValue() && !format.dns1123SubdomainPrefix().validate('a.b-').hasValue() && !format.dns1035LabelPrefix().validate('a-').hasValue()
!format.qualifiedName().validate('a.b/C').hasValue() && format.labelValue().validate('a/b').hasValue() && !format.named('unheard').hasValue()
format.uri().validate('a').hasValue() && format.uuid().validate('a').hasValue() && format.byte().validate('a').hasValue()
!format.date().validate('2024-01-01').hasValue() && format.datetime().validate('a').hasValue() && format.named('uuid').hasValue()
`
  .trim()
  .split("\n");
