// Command flannel-cni stands in for Flannel's CNI plugin. It has the bridge plugin give a pod an address from the
// subnet that flanneld leased for the node.
package main

import (
	"bytes"
	"encoding/json"
	"log"
	"maps"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/joho/godotenv"
)

type object = map[string]any

func main() {
	var config object
	if err := json.NewDecoder(os.Stdin).Decode(&config); err != nil {
		log.Fatal(err)
	}
	lease, err := godotenv.Read("/run/flannel/subnet.env")
	if err != nil {
		log.Fatal(err)
	}
	delegate, _ := config["delegate"].(object)
	maps.Copy(config, delegate)
	config["type"] = "bridge"
	config["mtu"] = json.Number(lease["FLANNEL_MTU"])
	config["ipam"] = object{
		"type":   "host-local",
		"subnet": netip.MustParsePrefix(lease["FLANNEL_SUBNET"]).Masked(),
		"routes": []object{{"dst": lease["FLANNEL_NETWORK"]}},
	}
	input, err := json.Marshal(config)
	if err != nil {
		log.Fatal(err)
	}
	bridge := exec.Command(filepath.Join(filepath.Dir(os.Args[0]), "bridge"))
	bridge.Stdin, bridge.Stdout, bridge.Stderr = bytes.NewReader(input), os.Stdout, os.Stderr
	if err := bridge.Run(); err != nil {
		log.Fatal(err)
	}
}
