// Package pki signs the certificates that Talos nodes sign.
package pki

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"time"

	talosx509 "github.com/siderolabs/crypto/x509"
)

// Pair is a certificate and its key, as PEM.
type Pair = talosx509.PEMEncodedCertificateAndKey

// Server signs a serving certificate for exactly these host names and addresses.
func Server(ca *Pair, names []string) (*Pair, error) {
	var (
		hosts     []string
		addresses []net.IP
	)

	for _, name := range names {
		if address := net.ParseIP(name); address != nil {
			addresses = append(addresses, address)
		} else {
			hosts = append(hosts, name)
		}
	}

	return sign(ca, x509.ExtKeyUsageServerAuth, 365*24*time.Hour,
		talosx509.DNSNames(hosts), talosx509.IPAddresses(addresses))
}

// Client signs a client certificate. Talos and Kubernetes both read the organization as the holder's role.
func Client(ca *Pair, name, organization string, lifetime time.Duration) (*Pair, error) {
	return sign(ca, x509.ExtKeyUsageClientAuth, lifetime,
		talosx509.CommonName(name), talosx509.Organization(organization))
}

func sign(ca *Pair, usage x509.ExtKeyUsage, lifetime time.Duration, options ...talosx509.Option) (*Pair, error) {
	if ca == nil || len(ca.Key) == 0 {
		return nil, errors.New("the config has no CA key")
	}

	authority, err := talosx509.NewCertificateAuthorityFromCertificateAndKey(ca)
	if err != nil {
		return nil, err
	}

	signed, err := talosx509.NewKeyPair(authority, append(options,
		talosx509.NotBefore(time.Now().Add(-10*time.Second)),
		talosx509.NotAfter(time.Now().Add(lifetime)),
		talosx509.KeyUsage(x509.KeyUsageDigitalSignature),
		talosx509.ExtKeyUsage([]x509.ExtKeyUsage{usage}),
	)...)
	if err != nil {
		return nil, err
	}

	return talosx509.NewCertificateAndKeyFromKeyPair(signed), nil
}

// Anonymous gives the settings of a server that nobody can verify, and that asks for no client certificate.
func Anonymous(address string) (*tls.Config, error) {
	ca, err := talosx509.NewSelfSignedCertificateAuthority()
	if err != nil {
		return nil, err
	}

	own, err := Server(talosx509.NewCertificateAndKeyFromCertificateAuthority(ca), []string{address})
	if err != nil {
		return nil, err
	}

	certificate, err := tls.X509KeyPair(own.Crt, own.Key)

	return &tls.Config{Certificates: []tls.Certificate{certificate}}, err
}

// Trusted joins an issuing CA and the further accepted ones into one PEM bundle.
func Trusted(issuing *Pair, accepted []*talosx509.PEMEncodedCertificate) []byte {
	var bundle []byte

	for _, ca := range accepted {
		bundle = append(bundle, ca.Crt...)
	}

	if issuing != nil {
		bundle = append(bundle, issuing.Crt...)
	}

	return bundle
}

// Mutual gives the settings of either end of a connection on which both show a certificate.
func Mutual(own *Pair, trusted []byte) (*tls.Config, error) {
	certificate, err := tls.X509KeyPair(own.Crt, own.Key)
	if err != nil {
		return nil, err
	}

	pool := x509.NewCertPool()
	pool.AppendCertsFromPEM(trusted)

	return &tls.Config{
		Certificates: []tls.Certificate{certificate},
		RootCAs:      pool,
		ClientCAs:    pool,
		ClientAuth:   tls.RequireAndVerifyClientCert,
	}, nil
}
